// The table of results. Only one page of rows is ever in the document, which keeps it quick at any length.
import { byId, clamp, element, grouped, setUsable } from "./dom.js";
import { VERDICT_NAMES } from "./results.js";
import { thumbnail } from "./scenes.js";

/** @import { Entry, Query } from "./results.js" */

const PAGE_LENGTH = 25;

/** @type {Record<string, string>} */
const NEXT_DIRECTION = { none: "ascending", ascending: "descending", descending: "none" };

export class Table {
  body = byId("rows", HTMLTableSectionElement);
  pageBox = byId("page", HTMLInputElement);
  /** @type {Entry[]} */
  matches = [];
  /** @type {Entry | undefined} */
  selected;
  page = 0;

  /**
   * @param {Query} query
   * @param {(entry: Entry) => void} onSelect
   * @param {() => void} onOpen after a click or Enter, as against browsing with the arrow keys
   */
  constructor(query, onSelect, onOpen) {
    this.query = query;
    this.onSelect = onSelect;
    this.onOpen = onOpen;
    const search = byId("search", HTMLInputElement);
    search.addEventListener("input", () => {
      query.text = search.value;
      this.refresh();
    });
    for (const heading of document.querySelectorAll("th")) {
      heading.addEventListener("click", () => this.sortBy(heading));
    }
    byId("previous", HTMLElement).addEventListener("click", () => this.turnTo(this.page - 1));
    byId("next", HTMLElement).addEventListener("click", () => this.turnTo(this.page + 1));
    this.pageBox.addEventListener("change", () => this.turnTo(Math.floor(this.pageBox.valueAsNumber || 1) - 1));
  }

  refresh() {
    this.matches = this.query.run();
    this.turnTo(0);
  }

  /** @param {Entry} entry */
  select(entry) {
    if (entry !== this.selected) {
      this.selected = entry;
      this.markSelection();
      this.onSelect(entry);
    }
  }

  /** @param {HTMLElement} heading */
  sortBy(heading) {
    const direction = NEXT_DIRECTION[heading.getAttribute("aria-sort") ?? "none"];
    document.querySelector("th[aria-sort]")?.removeAttribute("aria-sort");
    if (direction !== "none") {
      heading.setAttribute("aria-sort", direction);
    }
    this.query.sort(heading.dataset.column ?? "", direction);
    this.refresh();
  }

  /** @param {number} page from 0 */
  turnTo(page) {
    const total = this.matches.length;
    const lastPage = Math.max(0, Math.ceil(total / PAGE_LENGTH) - 1);
    this.page = clamp(page, 0, lastPage);
    const first = this.page * PAGE_LENGTH;
    const shown = this.matches.slice(first, first + PAGE_LENGTH);
    this.body.replaceChildren(...shown.map((entry, offset) => this.row(entry, first + offset)));
    this.markSelection();
    this.pageBox.value = String(this.page + 1);
    this.pageBox.max = String(lastPage + 1);
    setUsable(byId("previous", HTMLElement), this.page > 0);
    setUsable(byId("next", HTMLElement), this.page < lastPage);
    byId("range", HTMLElement).textContent =
      total === 0
        ? "Nothing matches"
        : `${grouped(first + 1)} to ${grouped(first + shown.length)} of ${grouped(total)}`;
  }

  /** The rows are one stop for the Tab key, so the board is never a page of rows away. */
  markSelection() {
    const rows = [...this.body.rows];
    const current = rows.find((_, offset) => this.matches[this.page * PAGE_LENGTH + offset] === this.selected);
    for (const row of rows) {
      row.ariaCurrent = String(row === current);
      row.querySelector("button")?.setAttribute("tabindex", row === (current ?? rows[0]) ? "0" : "-1");
    }
  }

  /** @param {number} position among the matches */
  browseTo(position) {
    const entry = this.matches[position];
    if (entry) {
      this.turnTo(Math.floor(position / PAGE_LENGTH));
      this.select(entry);
      this.body.rows[position % PAGE_LENGTH].querySelector("button")?.focus();
    }
  }

  /**
   * @param {Entry} entry
   * @param {number} position among the matches
   */
  row(entry, position) {
    const label = element("span", "", element("span", "name", entry.title), element("span", "name soft", entry.place));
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
    row.addEventListener("click", () => {
      this.select(entry);
      this.onOpen();
    });
    row.addEventListener("keydown", (event) => {
      if (event.key === "ArrowDown" || event.key === "ArrowUp") {
        event.preventDefault();
        this.browseTo(position + (event.key === "ArrowDown" ? 1 : -1));
      }
    });
    return row;
  }
}
