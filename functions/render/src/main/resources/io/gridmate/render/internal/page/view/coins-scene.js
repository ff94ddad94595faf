// How a row and coins looks: wrapped like text, with Alice's opening or a game on it.
import { CoinsPosition } from "../rules/coins.js";
import { counted } from "../rules/words.js";

/** @import { CoinsRecord } from "../rules/record.js" */
/** @import { Pieces } from "./pieces.js" */
/** @import { KeyEntry, Place, Scene } from "./scenes.js" */

const CELLS_PER_LINE = 10;

const COINS_RULES = `Alice, then Bob, take turns to cover a run of neighbouring empty cells with coins. At least one \
cell must stay empty. The letter on the last empty cell names the winner: A for Alice, B for Bob.`;

/** @implements {Scene} */
export class CoinsScene {
  gameName = "Row and coins";
  hasAxes = false;
  /** A row means nothing without its letters, so a long one scrolls rather than shrinks. */
  smallestCell = 56;
  isStale = false;
  layers = undefined;
  token = -1;
  landmark = -1;
  arrowsMoveToken = false;
  /** @type {CoinsPosition | undefined} */
  position;

  /** @param {CoinsRecord} record */
  constructor(record) {
    this.record = record;
    this.cells = record.cells;
    this.length = this.cells.length;
    this.cols = Math.min(this.length, CELLS_PER_LINE);
    this.rows = Math.ceil(this.length / this.cols);
  }

  get words() {
    const { cells, opening } = this.record;
    const facts = [`a row of ${counted(this.length, "cell")}`];
    if (!opening) {
      return {
        facts,
        rules: COINS_RULES,
        advice: "To win, go second as Bob. Each time, cover a run that holds an A, but leave its ends if they are B.",
        reasons: ["Both ends are B. Whatever Alice covers, Bob can keep more ends of empty runs than she has."],
        flip: "Turning either end into an A would give the win to Alice.",
      };
    }
    const ends = cells[0] === cells.at(-1) ? "both ends" : `cell ${opening.from === 0 ? this.length - 1 : 0}`;
    return {
      facts,
      rules: COINS_RULES,
      advice: `To win, go first as Alice and cover ${new CoinsPosition(cells).describe(opening)}, which leaves an A.`,
      reasons: ["An end of the row is A, so Alice can cover all the other cells in one move."],
      flip: `Turning ${ends} into B would give the win to Bob.`,
    };
  }

  /** @returns {KeyEntry[]} */
  get key() {
    /** @type {KeyEntry[]} */
    const coin = [
      [this.position ? "covered by a coin" : "Alice's winning move", 1, (pieces) => pieces.coin(0, 0, 0.42)],
    ];
    return [
      ["A: Alice's cell", 1, (pieces) => pieces.slab(0, 0, "missable")],
      ["B: Bob's cell", 1, (pieces) => pieces.slab(0, 0, "across")],
      ...(this.position || this.record.opening ? coin : []),
    ];
  }

  newPosition() {
    return (this.position = new CoinsPosition(this.cells));
  }

  /** @param {number} cell */
  isCovered(cell) {
    const opening = this.isStale ? null : this.record.opening;
    return this.position?.isCovered(cell) ?? (opening !== null && opening.from <= cell && cell <= opening.to);
  }

  /** @param {number} cell */
  describe(cell) {
    return `Cell ${cell} is ${this.cells[cell]}, and ${this.isCovered(cell) ? "covered" : "empty"}.`;
  }

  /** @param {number} cell */
  colorOf(cell) {
    return this.cells[cell] === "A" ? "winning" : "down";
  }

  /** @type {(pieces: Pieces, cells: number[], at: Place) => void} */
  paint(pieces, cells, at) {
    const numberSize = Math.min(0.2, 1.1 / String(this.length).length);
    for (const cell of cells) {
      const [x, y] = at(cell);
      const covered = this.isCovered(cell);
      pieces.slab(x, y, this.cells[cell] === "A" ? "missable" : "across");
      if (covered) {
        pieces.coin(x, y + 0.12, 0.27);
      }
      pieces.text(this.cells[cell], x + 0.5, y + 0.63, covered ? 0.26 : 0.44, "outline");
      pieces.text(String(cell), x + 0.5, y + 0.24, numberSize, "outline");
      if (cell === this.position?.anchor) {
        pieces.frame(x, y, "start");
      }
    }
  }
}
