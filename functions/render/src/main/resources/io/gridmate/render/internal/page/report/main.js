// Puts the report together. Its one state is the reader's place, from which the address and the view are derived.
import { counted, grouped } from "../rules/words.js";
import { readAddress, writeAddress } from "../view/address.js";
import { byId, onClick, setText } from "../view/dom.js";
import { Detail } from "./detail.js";
import { Plot } from "./plot.js";
import { Entry, Query } from "./results.js";
import { Table } from "./table.js";
import { markFilter, showTotals } from "./totals.js";

/** @import { Stored } from "./results.js" */

const VIEW_FIELDS = /** @type {const} */ (["board", "game", "search", "only", "sort", "page", "plot", "series"]);

/** @typedef {Record<typeof VIEW_FIELDS[number], string>} View a part that is not set is empty */

/**
 * Changes part of the view. "step" adds it to the history, and "replace" does not. A run of typing or of browsing
 * with the arrows is one step.
 * @typedef {(changes: Partial<View>, how: "step" | "replace" | "typing" | "browsing") => void} Navigate
 */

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
  const table = new Table(
    navigate,
    entries.some((entry) => entry.tagWords.length > 0),
  );
  const plot = new Plot(entries, navigate);
  const detail = new Detail(navigate);
  let view = readAddress(...VIEW_FIELDS);

  /** @type {Navigate} */
  function navigate(changes, how) {
    const leavesBoard = changes.board !== undefined && changes.board !== view.board;
    view = { ...view, page: String(table.page + 1), ...(leavesBoard && { game: "" }), ...changes };
    writeAddress(view, how === "replace" || (how !== "step" && how === history.state) ? "replace" : "step", how);
    show();
  }

  function show() {
    const matches = query.run(view);
    const named = entries.find((entry) => String(entry.id) === view.board);
    const isUnknown = view.board !== "" && !named;
    // A board gives way when the table no longer lists it, unless a game is on.
    const chosen = named && (view.game || matches.includes(named)) ? named : undefined;
    const shown = isUnknown ? undefined : (chosen ?? matches.find((entry) => entry.record) ?? matches.at(0));
    const [before, wasOpen] = [detail.entry, document.body.classList.contains("board-open")];
    document.body.classList.toggle("board-open", Boolean(chosen) || isUnknown);
    markFilter(view.only);
    plot.show(view);
    table.show(view, matches, shown, chosen);
    if (isUnknown) {
      detail.showUnknown(view.board, entries.length);
    } else {
      detail.show(shown, chosen ? view.game : "");
    }
    // A narrow screen shows the list or the board, and the focus must go to the one in sight.
    if (!table.isInSight && (!wasOpen || shown !== before)) {
      scrollTo(0, 0);
      detail.section.focus({ preventScroll: true });
    } else if (wasOpen && !detail.isInSight) {
      table.focus(before);
    }
  }

  addEventListener("popstate", () => {
    const { board, game } = view;
    view = readAddress(...VIEW_FIELDS);
    // Taking back a search or an order must not take back the moves made since.
    if (game && view.game && view.board === board && history.state) {
      view.game = game;
      writeAddress(view, "replace");
    }
    show();
  });
  setText("scope", describeScope(entries));
  showTotals(entries, navigate);
  onClick("to-list", () => navigate({ board: "" }, "step"));
  show();
}

main();
