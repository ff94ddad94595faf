// Row and coins against the winning side.

/** @typedef {{ from: number, to: number }} Span both ends included */

/**
 * Bob's answer on a row with a B at both ends. He leaves a lone B at the right and at most one other run, which begins
 * with a B, so whatever Alice covers next, a B outlasts it.
 * @param {Span[]} runs the empty cells
 * @returns {Span}
 */
function defence(runs) {
  const [first, second] = runs;
  if (runs.length === 3) {
    return second;
  } else if (runs.length === 2) {
    return second.from === second.to ? first : { from: second.from, to: second.to - 1 };
  }
  return first.from === 0 ? { from: 1, to: first.to } : { from: first.from, to: first.to - 1 };
}

/**
 * Alice's winning move, which leaves one A.
 * @param {string} cells
 * @returns {Span | undefined}
 */
export function aliceOpening(cells) {
  if (cells.startsWith("A")) {
    return { from: 1, to: cells.length - 1 };
  }
  return cells.endsWith("A") ? { from: 0, to: cells.length - 2 } : undefined;
}

/** A move takes two choices, one for each end of the cells to cover. */
export class CoinsGame {
  /** The end chosen first, or -1. */
  anchor = -1;
  /** There is none here, so the arrow keys always move the cursor. */
  token = -1;

  /** @param {string} cells */
  constructor(cells) {
    this.cells = cells;
    const opening = aliceOpening(cells);
    this.strategySide = opening ? "Alice" : "Bob";
    this.moves = opening ? [opening] : [];
  }

  /** The stretches of empty cells, from left to right. */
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
    return this.moves.reduce((left, move) => left - (move.to - move.from + 1), this.cells.length);
  }

  get isOver() {
    return this.emptyCells === 1;
  }

  get canUndo() {
    return this.anchor >= 0 || (this.strategySide === "Bob" && this.moves.length > 0);
  }

  get moveCount() {
    return this.moves.length;
  }

  /** @param {number} cell */
  isCovered(cell) {
    return this.moves.some((move) => move.from <= cell && cell <= move.to);
  }

  /** @param {number} turn from 0 */
  describeMove(turn) {
    const { from, to } = this.moves[turn];
    return `${turn % 2 === 0 ? "Alice" : "Bob"} covers ${from === to ? from : `${from} to ${to}`}`;
  }

  get status() {
    if (this.anchor >= 0) {
      return `Covering from ${this.anchor}. Choose the other end, or the same cell again.`;
    } else if (this.moves.length === 0) {
      return "You are Alice. Choose one end of the cells to cover.";
    }
    const move = `${this.describeMove(this.moves.length - 1)}.`;
    const last = this.runs[0].from;
    const winner = this.cells[last] === "A" ? "Alice" : "Bob";
    return this.isOver
      ? `${move} The last cell, ${last}, is ${this.cells[last]}: ${winner} wins.`
      : `${move} Your move.`;
  }

  /**
   * @param {number} cell
   * @returns {string} why the choice is illegal, or nothing once it is taken
   */
  choose(cell) {
    if (this.isCovered(cell)) {
      return `Cell ${cell} is covered.`;
    } else if (this.anchor < 0) {
      this.anchor = cell;
      return "";
    }
    const move = { from: Math.min(this.anchor, cell), to: Math.max(this.anchor, cell) };
    this.anchor = -1;
    if (!this.runs.some((run) => run.from <= move.from && move.to <= run.to)) {
      return `There is a coin between ${move.from} and ${move.to}.`;
    } else if (move.to - move.from + 1 === this.emptyCells) {
      return "One cell must stay empty.";
    }
    this.moves.push(move);
    if (!this.isOver) {
      this.moves.push(defence(this.runs));
    }
    return "";
  }

  undo() {
    if (this.anchor < 0) {
      this.moves.splice(this.moves.length % 2 === 0 ? -2 : -1);
    }
    this.anchor = -1;
  }
}
