// Which part of a board is in view, and how large. Lengths are in CSS pixels.
import { clamp } from "./dom.js";

/** @import { Point } from "./pieces.js" */
/** @import { Scene } from "./scenes.js" */

const LARGEST_CELL = 64;
/** Below this a cell is a patch of colour, and no longer a shape. */
const SMALLEST_SHAPE = 5;
/** A thinner strip is stretched to this while its cells are patches. */
const THINNEST_STRIP = 32;

/** One direction of the view: the rows, or the columns. */
export class Axis {
  cellSize = 1;
  /** Where the board's edge lies; below `margin` once it has been panned. */
  origin = 0;
  /** The length that the board takes when it is fitted. Zoomed in, it always covers that part of the room. */
  footprint = 0;

  /**
   * @param {number} count of cells
   * @param {number} margin the room for numbers, before the board
   * @param {number} room for the board
   */
  constructor(count, margin, room) {
    this.count = count;
    this.margin = margin;
    this.room = room;
  }

  /** Where the part in view begins. */
  get near() {
    return Math.max(this.margin, this.origin);
  }

  get overflows() {
    return this.origin < this.margin - 0.5 || this.origin + this.count * this.cellSize > this.margin + this.room + 0.5;
  }

  /** @param {number} pixel */
  indexAt(pixel) {
    const index = Math.floor((pixel - this.origin) / this.cellSize);
    return pixel >= this.margin && index >= 0 && index < this.count ? index : -1;
  }

  /** The indexes in view, and one before them: a domino may reach in from there. */
  get inView() {
    const first = Math.max(0, Math.floor((this.margin - this.origin) / this.cellSize) - 1);
    return { first, end: Math.min(this.count, Math.ceil((this.margin + this.room - this.origin) / this.cellSize)) };
  }

  /** @param {number} pixels */
  pan(pixels) {
    const length = this.count * this.cellSize;
    const covered = Math.min(length, this.footprint || this.room);
    const furthest = this.margin + Math.floor((this.room - covered) / 2);
    this.origin = clamp(this.origin + pixels, furthest + covered - length, furthest);
  }

  /**
   * @param {number} cellSize
   * @param {number} fixed the pixel that stays where it is
   */
  scaleTo(cellSize, fixed = this.margin + this.room / 2) {
    this.origin = fixed - ((fixed - this.origin) * cellSize) / this.cellSize;
    this.cellSize = cellSize;
    this.pan(0);
  }

  /**
   * Centres a cell if it, or the neighbour on either side, is out of view.
   * @param {number} index
   */
  reveal(index) {
    const offset = this.margin + this.room / 2 - (this.origin + (index + 0.5) * this.cellSize);
    if (Math.abs(offset) + 1.5 * this.cellSize > this.room / 2) {
      this.pan(offset);
    }
  }
}

export class Camera {
  size = 1;

  /**
   * Takes only as much of the height as the board needs.
   * @param {Scene} scene
   * @param {number} width
   * @param {number} mostHeight
   */
  constructor(scene, width, mostHeight) {
    const [left, top] = scene.hasAxes ? [12 + 7 * String(scene.rows - 1).length, 20] : [0, 0];
    const byHeight = Math.max(scene.smallestCell, (mostHeight - top) / scene.rows);
    const fitting = Math.min((width - left) / scene.cols, byHeight, LARGEST_CELL);
    this.fitting = fitting < 2 ? fitting : Math.floor(fitting);
    const height = clamp(scene.rows * Math.max(this.fitting, THINNEST_STRIP), 0, mostHeight - top);
    this.length = scene.length;
    this.x = new Axis(scene.cols, left, width - left);
    this.y = new Axis(scene.rows, top, height);
    this.zoomTo(this.fitting);
    [this.x, this.y].forEach((axis) => (axis.footprint = Math.min(axis.room, axis.count * axis.cellSize)));
    this.pan(Infinity, Infinity);
  }

  get showsShapes() {
    return this.size >= SMALLEST_SHAPE;
  }

  /**
   * @param {number} size of a cell
   * @param {Point} [about] the point that stays where it is, or else the middle of the view
   */
  zoomTo(size, about) {
    this.size = clamp(size, this.fitting, LARGEST_CELL);
    [this.x, this.y].forEach((axis, index) => {
      axis.scaleTo(this.showsShapes ? this.size : Math.max(this.size, THINNEST_STRIP / axis.count), about?.[index]);
    });
  }

  /** @type {(pixel: Point) => Point} */
  inCells([left, top]) {
    return [(left - this.x.origin) / this.x.cellSize, (top - this.y.origin) / this.y.cellSize];
  }

  /** @type {(right: number, down: number) => void} */
  pan(right, down) {
    this.x.pan(right);
    this.y.pan(down);
  }

  /** @param {number} cell */
  reveal(cell) {
    this.x.reveal(cell % this.x.count);
    this.y.reveal(Math.floor(cell / this.x.count));
  }

  /** @type {(x: number, y: number) => number} the cell at a point, or -1 */
  cellAt(x, y) {
    const [row, col] = [this.y.indexAt(y), this.x.indexAt(x)];
    const cell = row * this.x.count + col;
    return row < 0 || col < 0 || cell >= this.length ? -1 : cell;
  }
}
