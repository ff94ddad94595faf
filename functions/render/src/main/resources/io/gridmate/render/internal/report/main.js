// Puts the page together.
import { byId, counted, grouped } from "./dom.js";
import { showEntry } from "./panel.js";
import { Entry, Query } from "./results.js";
import { Table } from "./table.js";
import { showTotals } from "./totals.js";

/** @import { Stored } from "./results.js" */

/** @param {Entry[]} entries */
function describeScope(entries) {
  const solved = entries.filter((entry) => entry.game);
  const embedded = solved.filter((entry) => entry.cells).length;
  const files = counted(new Set(entries.map((entry) => entry.source)).size, "file");
  const drawn =
    embedded === solved.length
      ? "Every solved board is embedded"
      : `${grouped(embedded)} of ${counted(solved.length, "solved board")} embedded`;
  return `${counted(entries.length, "result")} from ${files}. ${drawn}, to see and to play.`;
}

function main() {
  /** @type {Stored[]} */
  const stored = JSON.parse(byId("data", HTMLScriptElement).text);
  const entries = stored.map((fields) => new Entry(fields));
  const query = new Query(entries);
  const table = new Table(query, showEntry, () => byId("panel", HTMLElement).scrollIntoView({ block: "nearest" }));

  byId("scope", HTMLElement).textContent = describeScope(entries);
  showTotals(entries, (filter) => {
    query.filter = filter;
    table.refresh();
  });
  table.refresh();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => table.turnTo(table.page));
  if (entries.length > 0) {
    table.select(entries.find((entry) => entry.cells) ?? entries[0]);
  }
}

main();
