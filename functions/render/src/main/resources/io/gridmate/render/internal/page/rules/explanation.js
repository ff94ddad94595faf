// Why a side wins a hunter board, and which edits would give the win to the other side.
import { Matching } from "./matching.js";
import { EVEN, ODD, Search } from "./search.js";

/** @import { Grid } from "./grid.js" */

/** @typedef {{ first: number, size: number, spare: number, bottlenecks: number, uncovered: number }} Region */
/** @typedef {{ trap: number[], free: number[] }} Flip the cells to trap and to free; none if no such edit was found */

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
    this.flip = grid.token < 0 ? this.flipWithoutToken() : this.flipAtToken();
    this.flipped = new Set([...this.flip.trap, ...this.flip.free]);
  }

  /**
   * Whether some maximum matching leaves the cell out.
   * @param {number} cell
   */
  isSpare(cell) {
    return this.parity[cell] === EVEN;
  }

  /**
   * Whether the cell is not spare, but one step from a spare one.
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
        const region = { first, size: 0, spare: 0, bottlenecks: 0, uncovered: 0 };
        const stack = [first];
        seen[first] = 1;
        for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
          region.size++;
          region.spare += Number(this.isSpare(cell));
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

  /**
   * Trapping the uncovered cells leaves a perfect matching. One cell more or less makes a perfect matching impossible.
   * @returns {Flip}
   */
  flipWithoutToken() {
    if (this.regions.length === 0) {
      return { trap: [], free: [0] };
    }
    return { trap: this.uncovered.length > 0 ? this.uncovered : [this.regions[0].first], free: [] };
  }

  /** @returns {Flip} */
  flipAtToken() {
    const { grid, matching } = this;
    const moves = matching.neighbours(grid.token);
    const winning = moves.filter((cell) => this.isSpare(cell));
    if (winning.length > 0) {
      return { trap: winning.filter((cell) => this.trapIfSpare(cell)), free: [] };
    } else if (moves.length > 0) {
      // A cell that is no bottleneck needs only one trap.
      return { trap: this.trapPartnersOf(moves.find((cell) => !this.isBottleneck(cell)) ?? moves[0]), free: [] };
    }
    // A freed cell stays uncovered unless it can pair with a spare one.
    const exits = grid.reach(grid.token).filter((cell) => !grid.reach(cell).some((near) => this.isSpare(near)));
    return { trap: [], free: exits.slice(0, 1) };
  }

  /**
   * Trapping a spare cell makes no other cell spare, and may stop some from being so.
   * @param {number} cell
   */
  trapIfSpare(cell) {
    const alone = this.matching.takeOut(cell);
    const spare = alone < 0 || this.matching.rematch(alone);
    if (!spare) {
      this.matching.putBack();
    }
    return spare;
  }

  /**
   * Traps the cell's partner until it finds no other.
   * @param {number} cell
   */
  trapPartnersOf(cell) {
    const trapped = [];
    do {
      trapped.push(this.matching.partners[cell]);
      this.matching.takeOut(this.matching.partners[cell]);
    } while (this.matching.rematch(cell));
    return trapped;
  }
}
