// Puts the report together.
import { counted, grouped } from "../rules/words.js";
import { byId, onClick, setText } from "../view/dom.js";
import { followAddress } from "./address.js";
import { Detail } from "./detail.js";
import { showPlot } from "./plot.js";
import { Entry, Query } from "./results.js";
import { Table } from "./table.js";
import { markFilter, showTotals } from "./totals.js";

/** @import { View } from "./address.js" */
/** @import { Stored } from "./results.js" */

/** @param {Entry[]} entries */
function describeScope(entries) {
  const solved = entries.filter((entry) => entry.game);
  const embedded = solved.filter((entry) => entry.record).length;
  const files = counted(new Set(entries.map((entry) => entry.source)).size, "file");
  const drawn =
    embedded === solved.length
      ? "Choose a board to see it and to play it"
      : `${grouped(embedded)} of ${counted(solved.length, "solved board")} are embedded, to see and to play`;
  return `Who wins with best play: ${counted(entries.length, "result")} from ${files}. ${drawn}.`;
}

function main() {
  /** @type {Stored[]} */
  const stored = JSON.parse(byId("data", HTMLScriptElement).text);
  const entries = stored.map((fields, id) => new Entry(fields, id));
  const query = new Query(entries);
  const navigate = followAddress(show);
  const table = new Table(navigate);
  const detail = new Detail();

  /** @param {View} view */
  function show(view) {
    const matches = query.run(view);
    // Only a result that the table lists is ever shown beside it.
    const chosen = matches.find((entry) => String(entry.id) === view.board);
    const shown = chosen ?? matches.find((entry) => entry.record) ?? matches.at(0);
    const wasOpen = document.body.classList.contains("board-open");
    document.body.classList.toggle("board-open", Boolean(chosen));
    markFilter(view.only);
    const returnsTo = wasOpen && !detail.isInSight ? detail.entry : undefined;
    table.show(view, matches, shown, chosen ?? returnsTo);
    detail.show(shown);
    // A narrow screen shows the list or the board, and the focus must go to the one in sight.
    if (chosen && !wasOpen && !table.isInSight) {
      scrollTo(0, 0);
      detail.section.focus();
    } else if (returnsTo) {
      table.focus(returnsTo);
    }
  }

  setText("scope", describeScope(entries));
  showTotals(entries, navigate);
  showPlot(entries);
  onClick("to-list", () => navigate({ board: "" }, "step"));
  navigate({}, "replace");
}

main();
