// The page's results, and the table's view of them.
import { grouped } from "./dom.js";

/** @typedef {"first" | "second" | "rejected" | "broken"} Verdict */

/**
 * One result as Entry.java writes it.
 * @typedef {[source: string, index: number, name: string, verdict: Verdict, game: string, rows: number, cols: number,
 *   free: number, starts: number, opening: string, code: string, note: string, cells: string]} Stored
 */

export const VERDICT_NAMES = {
  first: "Play first",
  second: "Play second",
  rejected: "Rejected",
  broken: "Broken record",
};

export class Entry {
  /** @param {Stored} stored */
  constructor([source, index, name, verdict, game, rows, cols, free, starts, opening, code, note, cells]) {
    this.source = source;
    this.index = index;
    this.name = name;
    this.verdict = verdict;
    /** "hunter", "row-and-coins", or empty if there is no board. */
    this.game = game;
    this.rows = rows;
    this.cols = cols;
    this.free = free;
    this.starts = starts;
    /** The first move in words, or empty. */
    this.opening = opening;
    /** The cause of a rejection, or empty. */
    this.code = code;
    /** The rejection's message, or the warnings. */
    this.note = note;
    /** A symbol per cell, or empty if the board is not embedded. */
    this.cells = cells;
    this.searchable = "";
  }

  get title() {
    return this.name || this.source.slice(this.source.lastIndexOf("/") + 1);
  }

  get place() {
    return this.verdict === "broken" ? this.source : `${this.source} #${this.index}`;
  }

  get size() {
    if (this.game === "hunter") {
      return `${this.rows}×${this.cols}`;
    }
    return this.game ? `row of ${grouped(this.cols)}` : "";
  }

  /** @param {string[]} words in lower case */
  mentions(words) {
    this.searchable ||= [this.name, this.place, VERDICT_NAMES[this.verdict], this.game, this.size, this.code, this.note]
      .join("\n")
      .concat(this.game === "hunter" ? `\n${this.rows}x${this.cols}` : "")
      .toLowerCase();
    return words.every((word) => this.searchable.includes(word));
  }
}

/**
 * A key that puts "b9" before "B10". Comparing such keys is quicker than `Intl.Collator`.
 * @param {string} text
 */
function naturalKey(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

/** @type {Record<string, (entry: Entry) => string | number>} */
const SORT_KEYS = {
  board: (entry) => naturalKey(entry.title),
  verdict: (entry) => entry.verdict + entry.code,
  size: (entry) => entry.rows * entry.cols,
  free: (entry) => entry.free,
  starts: (entry) => entry.starts,
};

/** Sorts and filters apart, so that typing in the search box never sorts. */
export class Query {
  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
    this.sorted = entries;
    this.text = "";
    /** @type {(entry: Entry) => boolean} */
    this.filter = () => true;
  }

  /**
   * @param {string} column
   * @param {string} direction a value of aria-sort; "none" restores the order of the files
   */
  sort(column, direction) {
    const keyed = this.entries.map((entry) => ({ entry, key: direction === "none" ? 0 : SORT_KEYS[column](entry) }));
    const sign = direction === "descending" ? -1 : 1;
    keyed.sort((one, other) => (one.key === other.key ? 0 : one.key < other.key ? -sign : sign));
    this.sorted = keyed.map(({ entry }) => entry);
  }

  run() {
    const words = this.text.toLowerCase().split(/\s+/).filter(Boolean);
    return this.sorted.filter((entry) => this.filter(entry) && (words.length === 0 || entry.mentions(words)));
  }
}
