// The report's results, and the table's view of them.
import { grouped } from "../rules/words.js";
import { unpack } from "../view/packing.js";
import { sceneOf } from "../view/scenes.js";

/** @typedef {"first" | "second" | "rejected" | "broken"} Verdict */

/**
 * One result as ReportWriter.java writes it.
 * @typedef {[source: string, index: number, name: string, tags: string, record: string, verdict: Verdict, note: string,
 *   code?: string, game?: string, opening?: string, rows?: number, cols?: number, free?: number,
 *   starts?: number]} Stored
 */

export const VERDICT_NAMES = {
  first: "First player wins",
  second: "Second player wins",
  rejected: "Rejected",
  broken: "Broken record",
};

export class Entry {
  /**
   * @param {Stored} stored
   * @param {number} id its place in the report
   */
  constructor([source, index, name, tags, record, verdict, note, code = "", game = "", opening = "", ...figures], id) {
    const [rows = 0, cols = 0, free = 0, starts = 0] = figures;
    this.id = id;
    this.source = source;
    this.index = index;
    this.name = name;
    /** @type {Record<string, unknown>} */
    this.tags = JSON.parse(tags);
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
    /** The whole record, packed, or empty if the board is not embedded. */
    this.record = record;
    this.searchable = "";
  }

  get title() {
    return this.name || this.source.slice(this.source.lastIndexOf("/") + 1);
  }

  /** The board's number in its file. A broken record has none. */
  get number() {
    return this.verdict === "broken" ? "" : `#${this.index}`;
  }

  get size() {
    if (this.game === "hunter") {
      return `${this.rows}×${this.cols}`;
    }
    return this.game ? `row of ${grouped(this.cols)}` : "";
  }

  /** Each tag as `name=value`. */
  get tagWords() {
    return Object.entries(this.tags).map(([name, value]) => `${name}=${value}`);
  }

  async unpackScene() {
    return this.record ? sceneOf(JSON.parse(await unpack(this.record))) : undefined;
  }

  /** @param {RegExp[]} words */
  mentions(words) {
    this.searchable ||= [this.name, `${this.source} ${this.number}`, VERDICT_NAMES[this.verdict], this.game]
      .concat(this.size, this.size.replace("×", "x"), this.code, this.note, this.tagWords)
      .join("\n")
      .toLowerCase();
    return words.every((word) => word.test(this.searchable));
  }
}

/**
 * A key that puts "b9" before "B10". Comparing such keys is quicker than `Intl.Collator`.
 * @param {string} text
 */
export function naturalKey(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

/** @type {Map<string, (entry: Entry) => string | number>} */
const SORT_KEYS = new Map(
  Object.entries({
    board: (/** @type {Entry} */ entry) => naturalKey(entry.title),
    verdict: (/** @type {Entry} */ entry) => entry.verdict + entry.code,
    size: (/** @type {Entry} */ entry) => entry.rows * entry.cols,
    free: (/** @type {Entry} */ entry) => entry.free,
    starts: (/** @type {Entry} */ entry) => entry.starts,
  }),
);

/**
 * A tag's value and a size must match whole, so that `traps=0` does not find 0.1, nor `2x3` find 12x3.
 * @param {string} word
 */
function searchPattern(word) {
  const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (/.=./.test(word)) {
    return new RegExp(`(?<!\\S)${literal}(?!\\S)`);
  }
  return new RegExp(/^\d+[x×]\d+$/.test(word) ? `(?<!\\d)${literal}(?!\\d)` : literal);
}

/** Keeps the last order, so that typing in the search box never sorts. */
export class Query {
  order = "";

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
    this.sorted = entries;
  }

  /**
   * @param {object} view
   * @param {string} view.search words that a result must all hold
   * @param {string} view.only a verdict, a rejection's code, or empty
   * @param {string} view.sort a column, after a minus sign to descend, or empty for the order of the files
   */
  run({ search, only, sort }) {
    if (sort !== this.order) {
      const keyOf = SORT_KEYS.get(sort.replace(/^-/, "")) ?? (() => 0);
      const sign = sort.startsWith("-") ? -1 : 1;
      const keyed = this.entries.map((entry) => ({ entry, key: keyOf(entry) }));
      keyed.sort((one, other) => (one.key === other.key ? 0 : one.key < other.key ? -sign : sign));
      this.sorted = keyed.map(({ entry }) => entry);
      this.order = sort;
    }
    const words = search.toLowerCase().split(/\s+/).filter(Boolean).map(searchPattern);
    return this.sorted.filter(
      (entry) => (!only || only === entry.verdict || only === entry.code) && (!words.length || entry.mentions(words)),
    );
  }
}
