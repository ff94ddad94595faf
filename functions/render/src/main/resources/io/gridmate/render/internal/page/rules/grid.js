// A hunter board with its rules. Cells are numbered in reading order, and -1 is no cell.

/** @import { HunterRecord, Step } from "./record.js" */

/** A cell's walls are the sum of these two, which is also the place of its symbol in `WALL_SYMBOLS`. */
export const WALL_RIGHT = 1;
export const WALL_BELOW = 2;
export const WALL_SYMBOLS = ".|_+";

/** @type {Record<string, Step>} */
const SIDE_LEGEND = { "^": [-1, 0], "<": [0, -1], ">": [0, 1], v: [1, 0] };

/** @type {Record<string, string | undefined>} */
const STEP_NAMES = { "0,1;1,0": "side", "0,1;1,-1;1,0;1,1": "king", "1,-2;1,2;2,-1;2,1": "knight" };

export class Grid {
  /** @param {HunterRecord} record */
  constructor({ rows, cols, partners, steps = SIDE_LEGEND, token, walls }) {
    this.rows = rows;
    this.cols = cols;
    this.length = rows * cols;
    this.legend = steps;
    this.steps = Object.values(steps).sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    const forward = this.steps.slice(this.steps.length / 2).join(";");
    /** The value of the option `steps`. */
    this.stepsName = STEP_NAMES[forward] ?? forward;
    this.token = token ? token.row * cols + token.col : -1;
    this.traps = this.readTable(partners, (symbol, cell) => Number(symbol === "#" && cell !== this.token));
    this.hasWalls = Boolean(walls);
    this.walls = this.readTable(walls ?? [], (symbol) => WALL_SYMBOLS.indexOf(symbol));
  }

  clear() {
    this.traps.fill(0);
    this.walls.fill(0);
    this.token = -1;
  }

  get hasSideSteps() {
    return this.stepsName === "side";
  }

  /** @param {number} cell */
  isFree(cell) {
    return !this.traps[cell] && cell !== this.token;
  }

  /** @type {(row: number, col: number) => number} */
  cellAt(row, col) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? row * this.cols + col : -1;
  }

  /**
   * The cells one step away, traps included.
   * @param {number} cell
   */
  reach(cell) {
    const row = Math.floor(cell / this.cols);
    const col = cell - row * this.cols;
    const found = [];
    for (const step of this.steps) {
      const other = this.cellAt(row + step[0], col + step[1]);
      if (other >= 0 && !(this.walls[Math.min(cell, other)] & (step[0] === 0 ? WALL_RIGHT : WALL_BELOW))) {
        found.push(other);
      }
    }
    return found;
  }

  /** @param {number} cell */
  nameOf(cell) {
    return `(${Math.floor(cell / this.cols)},${cell % this.cols})`;
  }

  /**
   * Each cell's partner, from a table of arrows.
   * @param {string[]} table
   */
  readPartners(table) {
    const partners = new Int32Array(this.length).fill(-1);
    const offsets = new Map(
      Object.entries(this.legend).map(([arrow, [down, right]]) => [arrow, down * this.cols + right]),
    );
    this.forEachSymbol(table, (symbol, cell) => {
      const offset = offsets.get(symbol);
      partners[cell] = offset === undefined ? -1 : cell + offset;
    });
    return partners;
  }

  /** @type {(table: string[], valueOf: (symbol: string, cell: number) => number) => Uint8Array} */
  readTable(table, valueOf) {
    const values = new Uint8Array(this.length);
    this.forEachSymbol(table, (symbol, cell) => (values[cell] = valueOf(symbol, cell)));
    return values;
  }

  /** @type {(table: string[], visit: (symbol: string, cell: number) => void) => void} */
  forEachSymbol(table, visit) {
    table.forEach((text, row) => {
      for (let col = 0; col < this.cols; col++) {
        visit(text[col], row * this.cols + col);
      }
    });
  }
}
