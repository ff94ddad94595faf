// Numbers and lists as they stand in a sentence.

const NUMBERS = new Intl.NumberFormat("en-US");
const LISTS = new Intl.ListFormat("en-GB");
const MOST_LISTED = 10;

/** @param {number} number */
export function grouped(number) {
  return NUMBERS.format(number);
}

/**
 * @param {number} number
 * @param {string} noun
 * @param {string} plural
 */
export function counted(number, noun, plural = `${noun}s`) {
  return `${grouped(number)} ${number === 1 ? noun : plural}`;
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} nameOf
 * @param {string} more what to call one of the items that are left out
 */
export function listed(items, nameOf, more) {
  const rest = items.length > MOST_LISTED ? [counted(items.length - MOST_LISTED, more)] : [];
  return LISTS.format([...items.slice(0, MOST_LISTED).map(nameOf), ...rest]);
}

/**
 * Says 0% and 100% only when they are exact.
 * @type {(part: number, whole: number) => string}
 */
export function percentage(part, whole) {
  const rounded = part === 0 ? 0 : Math.round((100 * part) / whole);
  if (rounded === 0 && part > 0) {
    return "<1%";
  }
  return rounded === 100 && part < whole ? ">99%" : `${rounded}%`;
}
