// The tools that edit a hunter board. Points are in cells, with fractions.
import { WALL_BELOW, WALL_RIGHT } from "../rules/grid.js";

/** @import { Grid } from "../rules/grid.js" */
/** @import { Point } from "../view/pieces.js" */

/**
 * @typedef {object} Tool
 * @property {string} hint
 * @property {(grid: Grid, cell: number, point?: Point) => void} press has a point unless it comes from a key
 * @property {(grid: Grid, from: Point) => Stroke} beginStroke
 */

/** @typedef {(grid: Grid, point: Point) => boolean} Stroke takes points close together, and tells if it edited */

/** @type {(grid: Grid, point: Point) => number} */
function cellUnder(grid, [x, y]) {
  return grid.cellAt(Math.floor(y), Math.floor(x));
}

/**
 * The cell that holds the wall to the right of, or below, a place. The outer border has no walls, so there it is -1.
 * @type {(grid: Grid, row: number, col: number, side: number) => number}
 */
function wallHolder(grid, row, col, side) {
  const beyond = side === WALL_RIGHT ? grid.cellAt(row, col + 1) : grid.cellAt(row + 1, col);
  return beyond < 0 ? -1 : grid.cellAt(row, col);
}

/** @type {Tool} */
const TRAP_TOOL = {
  hint: "Click or drag to add or remove traps.",
  press(grid, cell) {
    grid.traps[cell] ^= 1;
    grid.token = cell === grid.token ? -1 : grid.token;
  },
  beginStroke(first, from) {
    const drawn = first.traps[cellUnder(first, from)] ? 0 : 1;
    return (grid, point) => {
      const cell = cellUnder(grid, point);
      const edits = cell >= 0 && cell !== grid.token && grid.traps[cell] !== drawn;
      if (edits) {
        grid.traps[cell] = drawn;
      }
      return edits;
    };
  },
};

/** @type {Tool} */
const TOKEN_TOOL = {
  hint: "Click a cell to start the token there. Click the token to remove it.",
  press(grid, cell) {
    grid.token = cell === grid.token ? -1 : cell;
    grid.traps[cell] = 0;
  },
  beginStroke: () => (grid, point) => {
    const cell = cellUnder(grid, point);
    const edits = cell >= 0 && grid.isFree(cell);
    grid.token = edits ? cell : grid.token;
    return edits;
  },
};

/** @type {Tool} */
const WALL_TOOL = {
  hint: "Click a line between cells, or drag along the lines. Enter cycles a cell's walls.",
  press(grid, cell, point) {
    if (!point) {
      const [row, col] = [Math.floor(cell / grid.cols), cell % grid.cols];
      const sides = [WALL_RIGHT, WALL_BELOW].filter((side) => wallHolder(grid, row, col, side) >= 0);
      const all = sides.reduce((sum, side) => sum + side, 0);
      grid.walls[cell] = (grid.walls[cell] + (sides[0] ?? 0)) & all;
      return;
    }
    const [x, y] = point;
    const side = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y)) ? WALL_RIGHT : WALL_BELOW;
    const holder =
      side === WALL_RIGHT
        ? wallHolder(grid, Math.floor(y), Math.round(x) - 1, side)
        : wallHolder(grid, Math.round(y) - 1, Math.floor(x), side);
    if (holder >= 0) {
      grid.walls[holder] ^= side;
    }
  },
  // A stroke goes from corner to corner. Its first line decides whether it draws walls or removes them.
  beginStroke(_, from) {
    let [left, top] = from.map(Math.round);
    /** @type {boolean | undefined} */
    let draws;
    return (grid, point) => {
      const [x, y] = point.map(Math.round);
      if (x === left && y === top) {
        return false;
      }
      const side = x === left ? WALL_RIGHT : WALL_BELOW;
      const holder =
        side === WALL_RIGHT
          ? wallHolder(grid, Math.min(y, top), x - 1, side)
          : wallHolder(grid, top - 1, Math.min(x, left), side);
      [left, top] = [x, side === WALL_RIGHT ? y : top];
      if (holder >= 0) {
        draws ??= !(grid.walls[holder] & side);
        grid.walls[holder] = draws ? grid.walls[holder] | side : grid.walls[holder] & ~side;
      }
      return holder >= 0;
    };
  },
};

/** @type {Record<string, Tool | undefined>} */
export const TOOLS = { cells: TRAP_TOOL, walls: WALL_TOOL, token: TOKEN_TOOL };
