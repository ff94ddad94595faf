// The numbers behind the plot: wins by a numeric tag, in a series for each board size or each value of another tag.
import { naturalKey } from "./results.js";

/** @import { Entry } from "./results.js" */

/** @typedef {{ value: number, label: string, boards: number, wins: number }} Tally */
/** @typedef {{ name: string, points: Tally[] }} Series */
/** @typedef {{ id: string, name: string, of: (entry: Entry) => unknown }} Grouping */

/** A tag with more values than this is gathered into `RANGES` ranges of equal width. */
const MOST_POINTS = 101;
const RANGES = 20;
const MOST_SERIES = 40;

/** @type {Grouping} */
const BY_SIZE = { id: "size", name: "board size", of: (entry) => entry.size };
/** @type {Grouping} */
const POOLED = { id: "none", name: "all boards together", of: () => "" };

/** @param {number} value */
export function rounded(value) {
  return String(Number(value.toPrecision(10)));
}

/** @type {(entries: Entry[], of: (entry: Entry) => unknown) => number} */
function countValues(entries, of) {
  return new Set(entries.map(of)).size;
}

/** @type {(entries: Entry[], tag: string) => Entry[]} */
export function withNumber(entries, tag) {
  return entries.filter((entry) => entry.game && Number.isFinite(entry.tags[tag]));
}

/** @param {Entry[]} entries */
function tagNames(entries) {
  return [...new Set(entries.flatMap((entry) => Object.keys(entry.tags)))];
}

/**
 * The numeric tags with two values or more. The one with the most, which is likely the one swept, comes first.
 * @param {Entry[]} entries
 */
export function plottedTags(entries) {
  /** @type {Map<string, Set<unknown>>} */
  const values = new Map();
  for (const [tag, value] of entries.flatMap((entry) => (entry.game ? Object.entries(entry.tags) : []))) {
    if (Number.isFinite(value)) {
      values.set(tag, (values.get(tag) ?? new Set()).add(value));
    }
  }
  const varying = [...values].filter(([, found]) => found.size > 1);
  return varying.sort(([, one], [, other]) => other.size - one.size).map(([tag]) => tag);
}

/**
 * The ways to split boards that would otherwise share a point, the best first.
 * @type {(entries: Entry[], tag: string) => Grouping[]}
 */
export function groupings(entries, tag) {
  const points = countValues(entries, (entry) => entry.tags[tag]);
  /** @type {Grouping[]} */
  const byTag = tagNames(entries).map((name) => ({ id: `tag.${name}`, name, of: (entry) => entry.tags[name] }));
  /** @param {Grouping} grouping */
  const splits = ({ of }) =>
    countValues(entries, of) <= MOST_SERIES &&
    countValues(entries, (entry) => `${entry.tags[tag]} ${of(entry)}`) > points;
  const sizes = countValues(entries, BY_SIZE.of);
  const pooled = sizes > MOST_SERIES ? { ...POOLED, name: `all ${sizes} sizes together` } : POOLED;
  return [...[BY_SIZE, ...byTag].filter(splits), pooled];
}

/**
 * Each series has its points in ascending order.
 * @type {(entries: Entry[], tag: string, grouping: Grouping) => Series[]}
 */
export function seriesOf(entries, tag, grouping) {
  const values = [...new Set(entries.map((entry) => Number(entry.tags[tag])))].sort((one, other) => one - other);
  const width = (values[values.length - 1] - values[0]) / RANGES;
  /** @param {number} value */
  const pointAt = (value) => {
    const from = values[0] + width * Math.min(RANGES - 1, Math.floor((value - values[0]) / width));
    return values.length > MOST_POINTS
      ? { value: from + width / 2, label: `${rounded(from)} to ${rounded(from + width)}`, boards: 0, wins: 0 }
      : { value, label: String(value), boards: 0, wins: 0 };
  };
  /** @type {Map<string, Map<number, Tally>>} */
  const groups = new Map();
  for (const entry of entries) {
    const [name, empty] = [String(grouping.of(entry) ?? "none"), pointAt(Number(entry.tags[tag]))];
    const points = groups.get(name) ?? new Map();
    const point = points.get(empty.value) ?? empty;
    point.boards++;
    point.wins += Number(entry.verdict === "first");
    groups.set(name, points.set(point.value, point));
  }
  return [...groups]
    .map(([name, points]) => ({ name, points: [...points.values()].sort((one, other) => one.value - other.value) }))
    .sort(
      (one, other) => Number(one.name) - Number(other.name) || (naturalKey(one.name) < naturalKey(other.name) ? -1 : 1),
    );
}
