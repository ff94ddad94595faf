// The table of results. Only one page of rows is ever in the document, which keeps it quick at any length.
import { grouped } from "../rules/words.js";
import { byId, clamp, element, onClick, setText, setUsable } from "../view/dom.js";
import { VERDICT_NAMES } from "./results.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Navigate, View } from "./address.js" */
/** @import { Entry } from "./results.js" */

const PAGE_LENGTH = 25;

export class Table {
  body = byId("rows", HTMLTableSectionElement);
  pageBox = byId("page", HTMLInputElement);
  searchBox = byId("search", HTMLInputElement);
  headings = [...byId("headings", HTMLTableRowElement).cells];
  /** @type {Entry[]} */
  matches = [];
  /** @type {Entry | undefined} */
  selected;
  /**
   * The rows of the page in view. They are kept while they stay on it, and so are their thumbnails and the focus.
   * @type {Map<Entry, HTMLElement>}
   */
  rows = new Map();
  page = 0;

  /** @param {Navigate} navigate */
  constructor(navigate) {
    this.navigate = navigate;
    this.searchBox.addEventListener("input", () => navigate({ search: this.searchBox.value, board: "" }, "replace"));
    for (const heading of this.headings) {
      heading.addEventListener("click", () => {
        const { column } = heading.dataset;
        const order = heading.ariaSort === "ascending" ? `-${column}` : heading.ariaSort ? "" : column;
        navigate({ sort: order, board: "" }, "step");
      });
    }
    onClick("previous", () => this.turnTo(this.page - 1));
    onClick("next", () => this.turnTo(this.page + 1));
    this.pageBox.addEventListener("change", () => this.turnTo(Math.floor(this.pageBox.valueAsNumber || 1) - 1));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.rows.clear();
      this.turnTo(this.page);
    });
  }

  get isInSight() {
    return this.body.clientWidth > 0;
  }

  /**
   * @param {View} view
   * @param {Entry[]} matches
   * @param {Entry | undefined} selected
   * @param {Entry | undefined} wanted the result whose page to turn to, or else the first page
   */
  show(view, matches, selected, wanted) {
    this.matches = matches;
    this.selected = selected;
    this.searchBox.value = view.search;
    for (const heading of this.headings) {
      const { column } = heading.dataset;
      heading.ariaSort = view.sort === column ? "ascending" : view.sort === `-${column}` ? "descending" : null;
    }
    this.turnTo(wanted ? Math.floor(matches.indexOf(wanted) / PAGE_LENGTH) : 0);
  }

  /** @param {Entry | undefined} entry */
  focus(entry) {
    (entry && this.rows.get(entry))?.querySelector("button")?.focus();
  }

  /** @param {number} page from 0 */
  turnTo(page) {
    const total = this.matches.length;
    const lastPage = Math.max(0, Math.ceil(total / PAGE_LENGTH) - 1);
    this.page = clamp(page, 0, lastPage);
    const first = this.page * PAGE_LENGTH;
    const shown = this.matches.slice(first, first + PAGE_LENGTH);
    this.rows = new Map(shown.map((entry) => [entry, this.rows.get(entry) ?? this.row(entry)]));
    const rows = [...this.rows.values()];
    if (rows.length !== this.body.rows.length || rows.some((row, index) => row !== this.body.rows[index])) {
      this.body.replaceChildren(...rows);
    }
    // The rows are one stop for the Tab key, so the board is never a page of rows away.
    const current = this.selected && this.rows.get(this.selected);
    for (const row of rows) {
      row.ariaCurrent = String(row === current);
      row.querySelector("button")?.setAttribute("tabindex", row === (current ?? rows[0]) ? "0" : "-1");
    }
    this.pageBox.value = String(this.page + 1);
    this.pageBox.max = String(lastPage + 1);
    setUsable(byId("previous", HTMLElement), this.page > 0);
    setUsable(byId("next", HTMLElement), this.page < lastPage);
    const range = `${grouped(first + 1)} to ${grouped(first + shown.length)} of ${grouped(total)}`;
    setText("range", total === 0 ? "Nothing matches" : range);
  }

  /** @param {Entry | undefined} entry */
  browseTo(entry) {
    if (entry && byId("detail", HTMLElement).clientWidth > 0) {
      this.navigate({ board: String(entry.id) }, "replace");
    } else if (entry) {
      this.turnTo(Math.floor(this.matches.indexOf(entry) / PAGE_LENGTH)); // Choosing it would hide the table.
    }
    this.focus(entry);
  }

  /** @param {Entry} entry */
  row(entry) {
    const place = element(
      "span",
      "place soft",
      element("span", "name", entry.source),
      element("span", "number", entry.number),
    );
    const label = element("span", "", element("span", "name title", entry.title), place);
    const verdict = element("span", `verdict ${entry.verdict}`, VERDICT_NAMES[entry.verdict]);
    const detail = entry.game ? [entry.opening, entry.note && "has a warning"] : [entry.code, entry.note];
    const outcome = element("td", "", verdict, element("span", "name soft cause", detail.filter(Boolean).join(" · ")));
    outcome.colSpan = entry.game ? 1 : 2; // A cause takes the room of the size that it lacks.
    const size = entry.size.split(/(?<=×)/).flatMap((part) => [part, element("wbr", "")]);
    const row = element(
      "tr",
      "",
      element("td", "", element("button", "", thumbnail(entry), label)),
      outcome,
      ...(entry.game ? [element("td", "figure", ...size)] : []),
      element("td", "figure extra", entry.game === "hunter" ? grouped(entry.free) : ""),
      element("td", "figure extra", entry.game === "hunter" ? grouped(entry.starts) : ""),
    );
    row.addEventListener("click", () => this.navigate({ board: String(entry.id) }, "step"));
    row.addEventListener("keydown", (event) => {
      if (event.key === "ArrowDown" || event.key === "ArrowUp") {
        event.preventDefault();
        this.browseTo(this.matches[this.matches.indexOf(entry) + (event.key === "ArrowDown" ? 1 : -1)]);
      }
    });
    return row;
  }
}
