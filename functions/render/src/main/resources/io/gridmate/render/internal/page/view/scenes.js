// What the pages need of either game in order to draw it and play it.
import { CoinsScene } from "./coins-scene.js";
import { HunterScene } from "./hunter-scene.js";

/** @import { Position } from "../rules/game.js" */
/** @import { SolvedRecord } from "../rules/record.js" */
/** @import { ColorName, Pieces, Point } from "./pieces.js" */

/** @typedef {[meaning: string, cells: number, symbol: (pieces: Pieces) => void]} KeyEntry */
/** @typedef {(cell: number) => Point} Place gives a cell's top left corner */

/**
 * @typedef {object} Scene
 * @property {SolvedRecord} record
 * @property {string} gameName
 * @property {{ facts: string[], rules: string, advice: string, reasons: string[], flip: string }} words
 * @property {number} rows
 * @property {number} cols
 * @property {number} length the number of cells, as the last row may be short
 * @property {boolean} hasAxes
 * @property {boolean} isStale whether the board has been edited since its record, whose marks must then not be drawn
 * @property {number} smallestCell in pixels; past it, a tall board scrolls rather than shrinks
 * @property {Record<string, boolean> | undefined} layers the parts of the drawing that can be switched off
 * @property {number} token its cell, or -1
 * @property {number} landmark the cell where play starts or goes on, or -1
 * @property {boolean} arrowsMoveToken in a game; otherwise they move the cursor
 * @property {KeyEntry[]} key
 * @property {Position<any> | undefined} position the game to draw in place of the strategy
 * @property {() => Position<any>} newPosition
 * @property {(cell: number) => string} describe
 * @property {(cell: number) => ColorName} colorOf for cells too small for shapes
 * @property {(pieces: Pieces, cells: number[], at: Place) => void} paint draws the cells in view
 */

/** @param {SolvedRecord} record */
export function sceneOf(record) {
  return record.game === "hunter" ? new HunterScene(record) : new CoinsScene(record);
}
