// The table of results. Only one page of rows is ever in the document, which keeps it quick at any length.
import { grouped } from "../rules/words.js";
import { byId, clamp, element, onClick, setText, setUsable } from "../view/dom.js";
import { VERDICT_NAMES } from "./results.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Navigate, View } from "./main.js" */
/** @import { Entry } from "./results.js" */

const PAGE_LENGTH = 25;

export class Table {
  body = byId("rows", HTMLTableSectionElement);
  pageBox = byId("page", HTMLInputElement);
  searchBox = byId("search", HTMLInputElement);
  headings = [...byId("headings", HTMLTableRowElement).cells].filter((heading) => heading.dataset.column);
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

  /**
   * @param {Navigate} navigate
   * @param {boolean} hasTags
   */
  constructor(navigate, hasTags) {
    this.hasTags = hasTags;
    byId("tags-heading", HTMLElement).hidden = !hasTags;
    this.navigate = navigate;
    this.searchBox.addEventListener("input", () => navigate({ search: this.searchBox.value, page: "1" }, "typing"));
    for (const heading of this.headings) {
      heading.addEventListener("click", () => {
        const { column } = heading.dataset;
        const order = heading.ariaSort === "ascending" ? `-${column}` : heading.ariaSort ? "" : column;
        navigate({ sort: order, page: "1" }, "step");
      });
    }
    onClick("previous", () => this.turnTo(this.page - 1));
    onClick("next", () => this.turnTo(this.page + 1));
    this.pageBox.addEventListener("change", () => this.turnTo(Math.floor(this.pageBox.valueAsNumber || 1) - 1));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.rows.clear();
      this.showPage(this.page);
    });
  }

  get isInSight() {
    return this.body.clientWidth > 0;
  }

  /**
   * @param {View} view
   * @param {Entry[]} matches
   * @param {Entry | undefined} selected
   * @param {Entry | undefined} wanted the result whose page to show if the view names none
   */
  show(view, matches, selected, wanted) {
    this.matches = matches;
    this.selected = selected;
    this.searchBox.value = view.search;
    for (const heading of this.headings) {
      const { column } = heading.dataset;
      heading.ariaSort = view.sort === column ? "ascending" : view.sort === `-${column}` ? "descending" : null;
    }
    this.showPage((parseInt(view.page) || this.pageOf(wanted) + 1) - 1);
  }

  /** @param {Entry | undefined} entry */
  pageOf(entry) {
    return entry ? Math.floor(this.matches.indexOf(entry) / PAGE_LENGTH) : 0;
  }

  get lastPage() {
    return Math.max(0, Math.ceil(this.matches.length / PAGE_LENGTH) - 1);
  }

  /** @param {Entry | undefined} entry */
  focus(entry) {
    (entry && this.rows.get(entry))?.querySelector("button")?.focus();
  }

  /** @param {number} page from 0 */
  turnTo(page) {
    this.navigate({ page: String(clamp(page, 0, this.lastPage) + 1) }, "step");
  }

  /** @param {number} page from 0 */
  showPage(page) {
    const [total, lastPage] = [this.matches.length, this.lastPage];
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
    if (entry) {
      // On a narrow screen, choosing it would hide the table.
      const choice = byId("detail", HTMLElement).clientWidth > 0 && { board: String(entry.id) };
      this.navigate({ ...choice, page: String(this.pageOf(entry) + 1) }, "browsing");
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
    label.title = `${entry.title}\n${entry.source} ${entry.number}`;
    const tags = element("td", "tags soft extra", ...entry.tagWords.map((tag) => element("span", "name", tag)));
    tags.title = entry.tagWords.join("\n");
    const verdict = element("span", `verdict ${entry.verdict}`, VERDICT_NAMES[entry.verdict]);
    const detail = entry.game ? [entry.opening, entry.note && "has a warning"] : [entry.code, entry.note];
    const outcome = element("td", "", verdict, element("span", "name soft cause", detail.filter(Boolean).join(" · ")));
    outcome.colSpan = entry.game ? 1 : 2; // A cause takes the room of the size that it lacks.
    const size = entry.size.split(/(?<=×)/).flatMap((part) => [part, element("wbr", "")]);
    const row = element(
      "tr",
      "",
      element("td", "", element("button", "", thumbnail(entry), label)),
      ...(this.hasTags ? [tags] : []),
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
