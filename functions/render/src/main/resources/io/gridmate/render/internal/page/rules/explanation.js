// Why a side wins a hunter board, and which edits would give the win to the other side.
import { Matching } from "./matching.js";
import { EVEN, ODD, Search } from "./search.js";

/** @import { Grid } from "./grid.js" */

/** @typedef {{ first: number, size: number, missable: number, bottlenecks: number, uncovered: number }} Region */

export class Explanation {
  /** @type {number[]} */
  uncovered = [];

  /**
   * @param {Grid} grid
   * @param {Int32Array} partners a maximum matching
   */
  constructor(grid, partners) {
    this.grid = grid;
    this.matching = new Matching(grid, partners);
    partners.forEach((partner, cell) => partner < 0 && grid.isFree(cell) && this.uncovered.push(cell));
    const search = new Search(this.matching);
    search.run(this.uncovered);
    this.parity = search.parity;
    /** The connected parts of the board, the largest first. */
    this.regions = this.findRegions().sort((one, other) => other.size - one.size);
    /** The cells whose trapping gives the win to the other player. There are none if the first player cannot move. */
    this.flip = new Set(this.findFlip());
  }

  /**
   * Whether some maximum matching leaves the cell out.
   * @param {number} cell
   */
  isMissable(cell) {
    return this.parity[cell] === EVEN;
  }

  /**
   * Whether the cell is not missable, but one step from a missable one.
   * @param {number} cell
   */
  isBottleneck(cell) {
    return this.parity[cell] === ODD;
  }

  findRegions() {
    const { grid, matching } = this;
    const seen = new Uint8Array(grid.length);
    /** @type {Region[]} */
    const regions = [];
    for (let first = 0; first < grid.length; first++) {
      if (grid.isFree(first) && !seen[first]) {
        const region = { first, size: 0, missable: 0, bottlenecks: 0, uncovered: 0 };
        const stack = [first];
        seen[first] = 1;
        for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
          region.size++;
          region.missable += Number(this.isMissable(cell));
          region.bottlenecks += Number(this.isBottleneck(cell));
          region.uncovered += Number(matching.partners[cell] < 0);
          for (const near of grid.reach(cell)) {
            if (!seen[near] && grid.isFree(near)) {
              seen[near] = 1;
              stack.push(near);
            }
          }
        }
        regions.push(region);
      }
    }
    return regions;
  }

  /** Flip.java chooses the same cells for the terminal, and says why they work. */
  findFlip() {
    const { grid, matching, uncovered } = this;
    if (grid.token < 0) {
      return uncovered.length > 0 ? uncovered : [grid.traps.indexOf(0)].filter((cell) => cell >= 0);
    }
    const moves = matching.neighbours(grid.token);
    const exits = moves.map((move) => matching.neighbours(move)).sort((one, other) => one.length - other.length);
    return moves.some((move) => this.isMissable(move)) ? uncovered : (exits[0] ?? []);
  }
}
