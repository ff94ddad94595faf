// A game of row and coins in progress. Each end of each run of empty cells counts for the player whose letter it
// bears. The player with more ends wins, and on a tie the player to move does.

/** @import { Choice, Position } from "./game.js" */
/** @import { Span } from "./record.js" */

/** Moves are sought this many cells deep from a run's ends. Two are enough to win; more give longer games. */
const SEARCH_DEPTH = 6;

/** @param {Span} span */
function lengthOf({ from, to }) {
  return to - from + 1;
}

/** @implements {Position<Span>} */
export class CoinsPosition {
  sides = ["Alice, the first player", "Bob, the second player"];
  /** @type {Span[]} */
  moves = [];
  /** A move takes two choices, one for each end. This is the end chosen first, or -1. */
  anchor = -1;

  /** @param {string} cells */
  constructor(cells) {
    this.cells = cells;
  }

  /** The runs of empty cells, from left to right. */
  get runs() {
    const runs = [];
    let from = 0;
    for (const move of [...this.moves].sort((one, other) => one.from - other.from)) {
      runs.push({ from, to: move.from - 1 });
      from = move.to + 1;
    }
    return [...runs, { from, to: this.cells.length - 1 }].filter((run) => run.from <= run.to);
  }

  get emptyCells() {
    return this.moves.reduce((left, move) => left - lengthOf(move), this.cells.length);
  }

  get isOver() {
    return this.emptyCells === 1;
  }

  get moverWins() {
    const ends = this.runs.flatMap(({ from, to }) => [this.cells[from], this.cells[to]]);
    return 2 * ends.filter((letter) => letter === "AB"[this.moves.length % 2]).length >= ends.length;
  }

  get ending() {
    const last = this.runs[0].from;
    return `The last cell, ${last}, is ${this.cells[last]}.`;
  }

  get prompt() {
    return this.anchor < 0
      ? "Choose one end of the cells to cover."
      : `Covering from ${this.anchor}. Choose the other end, or the same cell again.`;
  }

  /** @param {number} cell */
  isCovered(cell) {
    return this.moves.some((move) => move.from <= cell && cell <= move.to);
  }

  /** The shortest cover that wins, or else the shortest of all, so that the game goes on for as long as it can. */
  bestMove() {
    const { emptyCells } = this;
    const covers = this.runs
      .flatMap(({ from, to }) => {
        const depths = [...Array(Math.min(SEARCH_DEPTH, to - from + 1)).keys()];
        const ends = [...new Set(depths.flatMap((depth) => [from + depth, to - depth]))];
        return ends.flatMap((left) => ends.map((right) => ({ from: left, to: right })));
      })
      .filter((cover) => lengthOf(cover) > 0 && lengthOf(cover) < emptyCells)
      .sort((one, other) => lengthOf(one) - lengthOf(other));
    return (this.moverWins && covers.find((cover) => this.wins(cover))) || covers[0];
  }

  /** @param {Span} move */
  wins(move) {
    this.play(move);
    const wins = !this.moverWins;
    this.undo();
    return wins;
  }

  /**
   * @param {number} cell
   * @returns {Choice<Span>}
   */
  choose(cell) {
    if (this.isCovered(cell)) {
      return { refusal: `Cell ${cell} is covered.` };
    } else if (this.anchor < 0) {
      this.anchor = cell;
      return {};
    }
    const move = { from: Math.min(this.anchor, cell), to: Math.max(this.anchor, cell) };
    this.anchor = -1;
    if (!this.runs.some((run) => run.from <= move.from && move.to <= run.to)) {
      return { refusal: `There is a coin between ${move.from} and ${move.to}.` };
    }
    return lengthOf(move) === this.emptyCells ? { refusal: "One cell must stay empty." } : { move };
  }

  /** @param {Span} move */
  play(move) {
    this.moves.push(move);
  }

  undo() {
    this.moves.pop();
  }

  /** @param {Span} move */
  choicesFor({ from, to }) {
    return [from, to];
  }

  cancelChoice() {
    const begun = this.anchor >= 0;
    this.anchor = -1;
    return begun;
  }

  /** @param {Span} move */
  describe({ from, to }) {
    return from === to ? `cell ${from}` : `cells ${from} to ${to}`;
  }
}
