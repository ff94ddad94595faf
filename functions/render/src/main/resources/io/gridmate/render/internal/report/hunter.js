// The hunter game against a stored strategy. Cells are numbered in reading order.

/** @import { Entry } from "./results.js" */

/**
 * A board and its partner table, a symbol per cell: `#` is a trap, `l r u d` point at the partner, `O` is unmatched
 * and `S` is the start. Capitals are the winning starts.
 */
export class HunterBoard {
  /** @param {Entry} entry */
  constructor({ rows, cols, cells }) {
    this.rows = rows;
    this.cols = cols;
    this.cells = cells;
    /** -1 if the strategy plays second. */
    this.start = cells.indexOf("S");
    this.firstFree = cells.search(/[^#]/);
  }

  /** @param {number} cell */
  isFree(cell) {
    return this.cells[cell] !== "#";
  }

  /** @param {number} cell */
  isWinningStart(cell) {
    return this.cells[cell] >= "A" && this.cells[cell] <= "Z";
  }

  /**
   * @param {number} cell
   * @returns {number} -1 if it has none
   */
  partner(cell) {
    const direction = "lrudLRUD".indexOf(this.cells[cell]);
    return direction < 0 ? -1 : cell + (direction % 2 === 0 ? -1 : 1) * (direction % 4 < 2 ? 1 : this.cols);
  }

  /** @param {number} cell */
  neighbours(cell) {
    const col = cell % this.cols;
    return [cell - this.cols, col > 0 ? cell - 1 : -1, col < this.cols - 1 ? cell + 1 : -1, cell + this.cols].filter(
      (other) => other >= 0 && other < this.cells.length,
    );
  }

  /** @param {number} cell */
  nameOf(cell) {
    return `(${Math.floor(cell / this.cols)},${cell % this.cols})`;
  }
}

/** The strategy takes the winning side, and answers each move with its partner. */
export class HunterGame {
  /** @param {HunterBoard} board */
  constructor(board) {
    this.board = board;
    /** The token's path, in order. */
    this.path = board.start < 0 ? [] : [board.start];
    this.visited = new Set(this.path);
  }

  /** -1 until it is placed. */
  get token() {
    return this.path.at(-1) ?? -1;
  }

  /** Where the token may go. */
  get steps() {
    const around = this.token < 0 ? [] : this.board.neighbours(this.token);
    return around.filter((cell) => this.board.isFree(cell) && !this.visited.has(cell));
  }

  get isOver() {
    return this.token < 0 ? this.board.firstFree < 0 : this.steps.length === 0;
  }

  get canUndo() {
    return this.path.length >= 2;
  }

  get moveCount() {
    return this.path.length;
  }

  /** @param {number} turn from 0 */
  describeMove(turn) {
    const byStrategy = turn % 2 === (this.board.start < 0 ? 1 : 0);
    return `${byStrategy ? "strategy" : "you"} ${this.board.nameOf(this.path[turn])}`;
  }

  get status() {
    if (this.token < 0) {
      return this.isOver
        ? "There is no free cell: the strategy wins."
        : "You play first. Put the token on a free cell.";
    }
    const move = `The strategy ${this.canUndo ? "answers" : "opens on"} ${this.board.nameOf(this.token)}.`;
    return `${move} ${this.isOver ? "You cannot move: the strategy wins." : "Your move."}`;
  }

  /**
   * @param {number} cell
   * @returns {string} why the move is illegal, or nothing once it is played
   */
  choose(cell) {
    const name = this.board.nameOf(cell);
    if (!this.board.isFree(cell)) {
      return `${name} is a trap.`;
    } else if (this.visited.has(cell)) {
      return cell === this.token ? `The token is on ${name} already.` : `${name} has been visited.`;
    } else if (this.token >= 0 && !this.steps.includes(cell)) {
      return `${name} is not next to the token.`;
    }
    for (const move of [cell, this.board.partner(cell)]) {
      this.path.push(move);
      this.visited.add(move);
    }
    return "";
  }

  undo() {
    this.path.splice(-2).forEach((cell) => this.visited.delete(cell));
  }
}
