// The totals by verdict and by cause. Each is also a button that filters the table.
import { grouped, percentage } from "../rules/words.js";
import { byId, element } from "../view/dom.js";
import { VERDICT_NAMES } from "./results.js";

/** @import { Navigate } from "./main.js" */
/** @import { Entry } from "./results.js" */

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

/** @type {(entries: Entry[], navigate: Navigate) => void} */
export function showTotals(entries, navigate) {
  /** @type {(only: string, ...label: (Node | string)[]) => HTMLElement} */
  const filter = (only, ...label) => {
    const button = element("button", "filter", ...label);
    button.value = only;
    button.addEventListener("click", () =>
      navigate({ only: button.ariaPressed === "true" ? "" : only, page: "1" }, "step"),
    );
    return button;
  };

  const totals = byId("totals", HTMLElement);
  totals.append(filter("", element("span", "", "All results"), element("strong", "", grouped(entries.length))));
  const verdicts = tally(entries, (entry) => entry.verdict);
  for (const [verdict, name] of Object.entries(VERDICT_NAMES)) {
    const count = verdicts.get(verdict) ?? 0;
    if (count > 0 || verdict !== "broken") {
      const share = element("span", "soft", percentage(count, entries.length));
      totals.append(
        filter(verdict, element("span", `verdict ${verdict}`, name), element("strong", "", grouped(count)), share),
      );
    }
  }

  const causes = byId("causes", HTMLElement);
  const codes = [...tally(entries, (entry) => entry.code)].filter(([code]) => code);
  for (const [code, count] of codes.sort((one, other) => other[1] - one[1])) {
    causes.append(filter(code, element("span", "name", code), " ", element("b", "", grouped(count))));
    causes.hidden = false;
  }
}

/** @param {string} only the value of the filter that is on */
export function markFilter(only) {
  for (const button of document.querySelectorAll(".filter")) {
    button.ariaPressed = String(button.getAttribute("value") === only);
  }
}
