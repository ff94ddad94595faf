// The board in view as a JSON board, which is how it reaches the server and the address.
import { WALL_SYMBOLS } from "../rules/grid.js";
import { grouped } from "../rules/words.js";
import { HunterScene } from "../view/hunter-scene.js";
import { sceneOf } from "../view/scenes.js";

/** @import { Grid } from "../rules/grid.js" */
/** @import { SolvedRecord } from "../rules/record.js" */
/** @import { CoinsScene } from "../view/coins-scene.js" */

/** @typedef {{ rows: number, cols: number, steps: string }} Shape a row and coins has only `cols` */

/** Any board of this size fits in an address that browsers accept. */
const MOST_CELLS = 1024 * 1024;

/** @type {(size: { rows: number, cols: number }) => string} why the page cannot take this size, or empty */
export function objectionTo({ rows, cols }) {
  if (![rows, cols].every((count) => Number.isInteger(count) && count >= 1)) {
    return "A size must be a whole number, 1 or more.";
  }
  return rows * cols > MOST_CELLS
    ? `This page takes boards of up to ${grouped(MOST_CELLS)} cells. Use gridmate analyze for larger ones.`
    : "";
}

/** @param {SolvedRecord} record */
export function sizeOf(record) {
  return record.game === "hunter" ? record : { rows: 1, cols: record.cells?.length };
}

/** @type {(grid: Grid, shape: Shape) => boolean} */
export function keepsToken({ token, cols }, shape) {
  return token >= 0 && token / cols < shape.rows && token % cols < shape.cols;
}

/**
 * Throws if the record is too large, or if a stored one has lost cells.
 * @type {(record: SolvedRecord, name: string | undefined) => string}
 */
export function boardOfRecord(record, name) {
  const { rows, cols } = sizeOf(record);
  const tables =
    record.game === "hunter"
      ? [record.partners, record.winningStarts, record.walls ?? record.partners]
      : [[record.cells]];
  if (!tables.every((table) => table?.length === rows && table.every((row) => row && row.length === cols))) {
    throw new Error("The record is damaged: its tables do not have its size.");
  } else if (objectionTo({ rows, cols })) {
    throw new Error(objectionTo({ rows, cols }));
  }
  return jsonBoard(sceneOf({ ...record, name }));
}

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
    token: keepsToken(grid, { rows, cols, steps }) ? `${tokenRow},${tokenCol}` : undefined,
    walls: grid.walls.some(Boolean) ? table(grid.walls, WALL_SYMBOLS) : undefined,
  });
}
