// A hunter game in progress. A move wins exactly when some maximum matching of the unvisited cells leaves its cell out.
import { Matching } from "./matching.js";

/** @import { Choice, Position } from "./game.js" */
/** @import { Grid } from "./grid.js" */

/** @implements {Position<number>} */
export class HunterPosition {
  sides = ["the first player", "the second player"];
  /** @type {number[]} */
  moves = [];

  /**
   * @param {Grid} grid
   * @param {Int32Array} partners a maximum matching
   * @param {number} start a winning first move, or -1
   */
  constructor(grid, partners, start) {
    this.grid = grid;
    this.matching = new Matching(grid, partners);
    /** A winning move, or -1, for each position so far. */
    this.winningMoves = [start];
  }

  /** -1 until it is placed. */
  get token() {
    return this.moves.at(-1) ?? this.grid.token;
  }

  /** Where the token may step. Before it is placed, there is no such cell. */
  get steps() {
    return this.token < 0 ? [] : this.matching.neighbours(this.token);
  }

  get isOver() {
    return this.token < 0 ? !this.grid.traps.includes(0) : this.steps.length === 0;
  }

  get moverWins() {
    return this.winningMoves[this.moves.length] >= 0;
  }

  get ending() {
    return this.token < 0 ? "There is no free cell." : "The token cannot move.";
  }

  get prompt() {
    return this.token < 0 ? "Put the token on a free cell." : "Your move.";
  }

  /** From a lost position, the move that leaves the most replies, since one of them may be wrong. */
  bestMove() {
    if (this.moverWins) {
      return this.winningMoves[this.moves.length];
    }
    const { grid, matching } = this;
    const middle = grid.cellAt(grid.rows >> 1, grid.cols >> 1);
    const placements = () =>
      [middle, ...grid.reach(middle), grid.traps.indexOf(0)].filter((cell) => matching.has(cell));
    const moves = this.token < 0 ? placements() : this.steps;
    const replies = moves.map((cell) => matching.neighbours(cell).length);
    return moves[replies.indexOf(Math.max(...replies))];
  }

  /**
   * @param {number} cell
   * @returns {Choice<number>}
   */
  choose(cell) {
    const name = this.describe(cell);
    if (cell === this.token) {
      return { refusal: `The token is on ${name} already.` };
    } else if (!this.matching.has(cell)) {
      return { refusal: this.grid.traps[cell] ? `${name} is a trap.` : `${name} has been visited.` };
    } else if (this.token >= 0 && !this.steps.includes(cell)) {
      return { refusal: `The token cannot step to ${name}.` };
    }
    return { move: cell };
  }

  /** @param {number} cell */
  play(cell) {
    const alone = this.matching.takeOut(cell);
    // No move wins a lost position, so only a won one needs the search.
    const wins = alone < 0 || (this.moverWins && this.matching.rematch(alone));
    this.moves.push(cell);
    this.winningMoves.push(wins ? -1 : alone);
  }

  undo() {
    this.matching.putBack();
    this.moves.pop();
    this.winningMoves.pop();
  }

  /** @param {number} cell */
  choicesFor(cell) {
    return [cell];
  }

  cancelChoice() {
    return false;
  }

  /** @param {number} cell */
  describe(cell) {
    return this.grid.nameOf(cell);
  }
}
