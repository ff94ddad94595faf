// How a row and coins looks: wrapped like text, with Alice's opening or a game on it.
import { CoinsGame, aliceOpening } from "./coins.js";

/** @import { Pieces } from "./pieces.js" */
/** @import { Entry } from "./results.js" */
/** @import { KeyEntry, Scene } from "./scenes.js" */

const CELLS_PER_LINE = 10;

/** @implements {Scene} */
export class CoinsScene {
  /** @type {CoinsGame | undefined} */
  game;
  hasAxes = false;
  /** A row means nothing without its letters, so a long one scrolls rather than shrinks. */
  smallestCell = 56;
  landmark = -1;
  firstChoice = 0;
  /** @type {KeyEntry[]} */
  key = [["covered by a coin", 1, (pieces) => pieces.coin(0, 0, 0.42)]];

  /** @param {Entry} entry */
  constructor({ cells, opening }) {
    this.cells = cells;
    this.length = cells.length;
    this.cols = Math.min(cells.length, CELLS_PER_LINE);
    this.rows = Math.ceil(cells.length / this.cols);
    this.opening = aliceOpening(cells);
    this.advice = opening ? `Alice wins: ${opening}, which leaves an A.` : "Bob wins, as both ends are B. Play second.";
  }

  newGame() {
    this.game = new CoinsGame(this.cells);
  }

  /** @param {number} cell */
  isCovered(cell) {
    return (
      this.game?.isCovered(cell) ?? (this.opening !== undefined && this.opening.from <= cell && cell <= this.opening.to)
    );
  }

  /** @param {number} cell */
  describe(cell) {
    return `Cell ${cell}: ${this.cells[cell]}, ${this.isCovered(cell) ? "covered" : "empty"}`;
  }

  /** @param {number} cell */
  colorOf(cell) {
    return this.cells[cell] === "A" ? "winning" : "down";
  }

  /**
   * @param {Pieces} pieces
   * @param {number[]} cells those in view
   * @param {(cell: number) => [number, number]} at
   */
  paint(pieces, cells, at) {
    const numberSize = Math.min(0.2, 1.1 / String(this.length).length);
    for (const cell of cells) {
      const [x, y] = at(cell);
      const isA = this.cells[cell] === "A";
      const covered = this.isCovered(cell);
      const ink = isA ? "ink" : "outline";
      pieces.slab(x, y, 1, 1, isA ? "floor" : "across");
      if (covered) {
        pieces.coin(x, y + 0.12, 0.27);
      }
      pieces.text(this.cells[cell], x + 0.5, y + 0.63, covered ? 0.26 : 0.44, covered ? "outline" : ink);
      pieces.text(String(cell), x + 0.5, y + 0.24, numberSize, ink);
      if (cell === this.game?.anchor) {
        pieces.frame(x, y, "start");
      }
    }
  }
}
