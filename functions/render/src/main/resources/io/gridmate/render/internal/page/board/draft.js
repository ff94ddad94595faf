// The board in view as a JSON board, which is how it reaches the server and the address.
import { WALL_SYMBOLS } from "../rules/grid.js";
import { HunterScene } from "../view/hunter-scene.js";

/** @import { CoinsScene } from "../view/coins-scene.js" */

/** @typedef {{ rows: number, cols: number, steps: string }} Shape a row and coins has only `cols` */

/**
 * @param {HunterScene | CoinsScene} scene
 * @returns {Shape}
 */
export function shapeOf(scene) {
  return scene instanceof HunterScene
    ? { rows: scene.rows, cols: scene.cols, steps: scene.grid.stepsName }
    : { rows: 1, cols: scene.length, steps: "side" };
}

/**
 * A larger shape adds free cells, or Bs, at the bottom and the right. A smaller one cuts them off.
 * @param {HunterScene | CoinsScene} scene
 * @param {Shape} shape
 */
export function jsonBoard(scene, { rows, cols, steps } = shapeOf(scene)) {
  const { name } = scene.record;
  if (!(scene instanceof HunterScene)) {
    return JSON.stringify({ name, cells: scene.cells.slice(0, cols).padEnd(cols, "B") });
  }
  const { grid } = scene;
  /** @type {(values: Uint8Array, symbols: string) => string[]} */
  const table = (values, symbols) =>
    Array.from({ length: rows }, (_, row) => {
      const kept = values.subarray(row * grid.cols, row * grid.cols + Math.min(cols, grid.cols));
      return kept.reduce((text, value) => text + symbols[value], "").padEnd(cols, ".");
    });
  const [tokenRow, tokenCol] = [Math.floor(grid.token / grid.cols), grid.token % grid.cols];
  return JSON.stringify({
    name,
    grid: table(grid.traps, ".#"),
    steps: steps === "side" ? undefined : steps,
    token: grid.token >= 0 && tokenRow < rows && tokenCol < cols ? `${tokenRow},${tokenCol}` : undefined,
    walls: grid.walls.some(Boolean) ? table(grid.walls, WALL_SYMBOLS) : undefined,
  });
}
