// A record's maximum matching, mended as cells are taken out of the board. The pages never solve a board afresh.
import { Search } from "./search.js";

/** @import { Grid } from "./grid.js" */

export class Matching {
  /**
   * For each cell taken out, the partners that changed since, as they were.
   * @type {{ cell: number, before: Map<number, number> }[]}
   */
  journal = [];

  /**
   * @param {Grid} grid
   * @param {Int32Array} partners are copied
   */
  constructor(grid, partners) {
    this.grid = grid;
    this.partners = partners.slice();
    this.taken = new Uint8Array(grid.length);
  }

  /** @param {number} cell */
  has(cell) {
    return this.grid.isFree(cell) && !this.taken[cell];
  }

  /** @param {number} cell */
  neighbours(cell) {
    return this.grid.reach(cell).filter((other) => this.has(other));
  }

  /**
   * @param {number} cell
   * @returns {number} the partner that it leaves unmatched, or -1
   */
  takeOut(cell) {
    const partner = this.partners[cell];
    this.journal.push({ cell, before: new Map() });
    this.taken[cell] = 1;
    if (partner >= 0) {
      this.point(cell, -1);
      this.point(partner, -1);
    }
    return partner;
  }

  /**
   * Finds another partner for the cell that `takeOut` left alone. That succeeds exactly when some maximum matching
   * left out the cell that was taken.
   * @param {number} alone
   */
  rematch(alone) {
    const search = new Search(this);
    const end = search.run([alone]);
    for (let cell = end; cell >= 0;) {
      const previous = search.cameFrom[cell];
      const next = this.partners[previous];
      this.point(cell, previous);
      this.point(previous, cell);
      cell = next;
    }
    return end >= 0;
  }

  /** Undoes the last `takeOut`, and the `rematch` after it. */
  putBack() {
    const last = this.journal.pop();
    if (last) {
      this.taken[last.cell] = 0;
      last.before.forEach((partner, cell) => (this.partners[cell] = partner));
    }
  }

  /** @type {(cell: number, partner: number) => void} */
  point(cell, partner) {
    const { before } = this.journal[this.journal.length - 1];
    before.set(cell, before.get(cell) ?? this.partners[cell]);
    this.partners[cell] = partner;
  }
}
