// How a hunter board looks: its strategy, or a game on it.
import { HunterBoard, HunterGame } from "./hunter.js";

/** @import { Pieces } from "./pieces.js" */
/** @import { Entry } from "./results.js" */
/** @import { KeyEntry, Scene } from "./scenes.js" */

/** @implements {Scene} */
export class HunterScene {
  /** @type {HunterGame | undefined} */
  game;
  hasAxes = true;
  smallestCell = 0;

  /** @param {Entry} entry */
  constructor(entry) {
    this.board = new HunterBoard(entry);
    this.rows = entry.rows;
    this.cols = entry.cols;
    this.length = entry.cells.length;
    this.landmark = this.board.start;
    this.firstChoice = this.board.firstFree;
    const side = entry.opening ? `first, ${entry.opening}` : "second";
    this.advice = `To win, play ${side}, and answer each move with the other half of its domino.`;
  }

  newGame() {
    this.game = new HunterGame(this.board);
  }

  /** @param {number} cell */
  describe(cell) {
    const { board, game } = this;
    const partner = board.partner(cell);
    let facts = [partner < 0 ? "unmatched" : `partner ${board.nameOf(partner)}`];
    if (!board.isFree(cell)) {
      facts = ["trap"];
    } else if (game?.token === cell) {
      facts = [`the token, which can go to ${game.steps.map((step) => board.nameOf(step)).join(" or ") || "no cell"}`];
    } else if (game) {
      facts = [game.visited.has(cell) ? "visited" : "free"];
    } else {
      facts.push(
        cell === board.start ? "the start" : board.isWinningStart(cell) ? "a winning start" : "a losing start",
      );
    }
    return `${board.nameOf(cell)}: ${facts.join(", ")}`;
  }

  /** @param {number} cell */
  colorOf(cell) {
    const { board } = this;
    if (!board.isFree(cell)) {
      return "trap";
    } else if (this.game?.visited.has(cell)) {
      return "start";
    }
    // Colouring whole dominoes keeps a winning region from shimmering as a checkerboard.
    return board.isWinningStart(cell) || board.isWinningStart(board.partner(cell)) ? "winning" : "down";
  }

  /**
   * @param {Pieces} pieces
   * @param {number[]} cells those in view, in reading order
   * @param {(cell: number) => [number, number]} at
   */
  paint(pieces, cells, at) {
    const { board, game } = this;
    cells.forEach((cell) => pieces.square(...at(cell), "floor"));
    pieces.pen.globalAlpha = game ? 0.3 : 1;
    for (const cell of cells.filter((first) => board.partner(first) > first)) {
      const across = "rR".includes(board.cells[cell]);
      pieces.slab(...at(cell), across ? 2 : 1, across ? 1 : 2, across ? "across" : "down");
    }
    pieces.pen.globalAlpha = 1;
    for (const cell of cells) {
      if (!board.isFree(cell)) {
        pieces.square(...at(cell), "trap");
      } else if (!game && cell === board.start) {
        pieces.start(...at(cell));
      } else if (!game && board.isWinningStart(cell)) {
        pieces.coin(...at(cell), 0.22);
      }
    }
    if (game && game.token >= 0) {
      pieces.line(game.path.map(at), 0.2, "start");
      pieces.disc(...at(game.path[0]), 0.2, "start");
      game.steps.forEach((cell) => pieces.legalMove(...at(cell)));
      pieces.token(...at(game.token));
    }
  }

  /** @returns {KeyEntry[]} */
  get key() {
    /** @type {KeyEntry[]} */
    const key = [
      ["domino", 2, (pieces) => pieces.slab(0, 0, 2, 1, "across")],
      ["trap", 1, (pieces) => pieces.square(0, 0, "trap")],
    ];
    if (this.game) {
      key.push(
        ["token", 1, (pieces) => pieces.token(0, 0)],
        ["legal move", 1, (pieces) => pieces.legalMove(0, 0)],
        [
          "visited",
          1,
          (pieces) =>
            pieces.line(
              [
                [-0.35, 0],
                [0.35, 0],
              ],
              0.2,
              "start",
            ),
        ],
      );
    } else if (this.board.start >= 0) {
      key.push(["winning start", 1, (pieces) => pieces.coin(0, 0, 0.28)], ["start", 1, (pieces) => pieces.start(0, 0)]);
    }
    return key;
  }
}
