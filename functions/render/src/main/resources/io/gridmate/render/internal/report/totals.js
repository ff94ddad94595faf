// The totals by verdict and by cause. Each is also a button that filters the table.
import { byId, element, grouped } from "./dom.js";
import { VERDICT_NAMES } from "./results.js";

/** @import { Entry, Verdict } from "./results.js" */
/** @typedef {(entry: Entry) => boolean} Filter */

/**
 * @param {Entry[]} entries
 * @param {(entry: Entry) => string} keyOf
 */
function tally(entries, keyOf) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const entry of entries) {
    const key = keyOf(entry);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/**
 * @param {number} part
 * @param {number} whole
 */
function percentage(part, whole) {
  const rounded = Math.round((100 * part) / whole);
  if (rounded === 0 || rounded === 100) {
    return part === 0 || part === whole ? `${rounded}%` : rounded === 0 ? "<1%" : ">99%";
  }
  return `${rounded}%`;
}

/**
 * @param {Entry[]} entries
 * @param {(filter: Filter) => void} onFilter
 */
export function showTotals(entries, onFilter) {
  const totals = byId("totals", HTMLElement);
  const causes = byId("causes", HTMLElement);
  const all = choice(() => true, element("span", "", "All results"), element("strong", "", grouped(entries.length)));
  let pressed = all;
  all.ariaPressed = "true";
  totals.append(all);

  const verdicts = tally(entries, (entry) => entry.verdict);
  for (const verdict of /** @type {Verdict[]} */ (Object.keys(VERDICT_NAMES))) {
    const count = verdicts.get(verdict) ?? 0;
    if (count > 0 || verdict !== "broken") {
      totals.append(
        choice(
          (entry) => entry.verdict === verdict,
          element("span", `verdict ${verdict}`, VERDICT_NAMES[verdict]),
          element("strong", "", grouped(count)),
          element("span", "soft", percentage(count, entries.length)),
        ),
      );
    }
  }

  const codes = [...tally(entries, (entry) => entry.code)].filter(([code]) => code);
  for (const [code, count] of codes.sort((one, other) => other[1] - one[1])) {
    causes.append(
      choice((entry) => entry.code === code, element("span", "name", code), " ", element("b", "", grouped(count))),
    );
    causes.hidden = false;
  }

  /**
   * @param {Filter} filter
   * @param {...(Node | string)} label
   * @returns {HTMLButtonElement}
   */
  function choice(filter, ...label) {
    const button = element("button", "", ...label);
    button.ariaPressed = "false";
    button.addEventListener("click", () => {
      const releasing = pressed === button;
      pressed.ariaPressed = "false";
      pressed = releasing ? all : button;
      pressed.ariaPressed = "true";
      onFilter(releasing ? () => true : filter);
    });
    return button;
  }
}
