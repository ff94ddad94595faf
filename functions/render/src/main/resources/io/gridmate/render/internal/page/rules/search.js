// Edmonds' search for an augmenting path ("Paths, trees, and flowers", 1965). It looks at each step once.

/** @import { Matching } from "./matching.js" */

/** How the search reached a cell: by an alternating path of even length, or only by odd ones. 0 is unreached. */
export const EVEN = 1;
export const ODD = 2;

export class Search {
  /** @type {number[]} */
  queue = [];
  meetings = 0;

  /** @param {Matching} matching */
  constructor(matching) {
    const { length } = matching.partners;
    this.matching = matching;
    this.partners = matching.partners;
    this.parity = new Uint8Array(length);
    /** The next cell on the way back to a root, when leaving this one by a step that is no pair. */
    this.cameFrom = new Int32Array(length);
    /** The cell that this one's blossom was merged into, or -1. */
    this.merged = new Int32Array(length).fill(-1);
    /** The last meeting whose climb passed this cell. */
    this.climbed = new Int32Array(length);
  }

  /**
   * @param {number[]} roots one unmatched cell, or all those of a maximum matching
   * @returns {number} the far end of an augmenting path, or -1
   */
  run(roots) {
    roots.forEach((root) => this.makeEven(root));
    for (const cell of this.queue) {
      for (const near of this.matching.neighbours(cell)) {
        if (!this.parity[near]) {
          this.cameFrom[near] = cell;
          if (this.partners[near] < 0) {
            return near;
          }
          this.parity[near] = ODD;
          this.makeEven(this.partners[near]);
        } else if (this.parity[near] === EVEN && this.base(near) !== this.base(cell)) {
          const top = this.meeting(cell, near);
          this.shrink(cell, near, top);
          this.shrink(near, cell, top);
        }
      }
    }
    return -1;
  }

  /** @param {number} cell */
  makeEven(cell) {
    this.parity[cell] = EVEN;
    this.queue.push(cell);
  }

  /** @param {number} cell */
  base(cell) {
    const { merged } = this;
    while (merged[cell] >= 0) {
      const above = merged[cell];
      merged[cell] = merged[above] >= 0 ? merged[above] : above;
      cell = merged[cell];
    }
    return cell;
  }

  /**
   * Where two cells' ways back to their root join. They climb in turn, so the cost is that of the blossom.
   * @type {(one: number, other: number) => number}
   */
  meeting(one, other) {
    const mark = ++this.meetings;
    for (; ; [one, other] = [other, one]) {
      if (one >= 0) {
        one = this.base(one);
        if (this.climbed[one] === mark) {
          return one;
        }
        this.climbed[one] = mark;
        one = this.partners[one] < 0 ? -1 : this.cameFrom[this.partners[one]];
      }
    }
  }

  /**
   * Merges one side of a blossom into its base, and points that side's way back round the other side.
   * @type {(cell: number, across: number, top: number) => void}
   */
  shrink(cell, across, top) {
    const passed = [];
    for (; this.base(cell) !== top; cell = this.cameFrom[across]) {
      this.cameFrom[cell] = across;
      across = this.partners[cell];
      if (this.parity[across] === ODD) {
        this.makeEven(across);
      }
      passed.push(this.base(cell), this.base(across));
    }
    passed.forEach((base) => (this.merged[base] = top));
  }
}
