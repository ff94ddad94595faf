// Paints what a camera sees of a scene.
import { element } from "./dom.js";
import { Pieces, penFor } from "./pieces.js";

/** @import { Axis, Camera } from "./camera.js" */
/** @import { KeyEntry, Place, Scene } from "./scenes.js" */

const KEY_CELL = 20;
const SMALLEST_CLEAR_MARK = 14;

/**
 * The key while cells are patches of colour.
 * @type {KeyEntry[]}
 */
const PATCH_KEY = [
  ["dominoes", 1, (pieces) => pieces.square(0, 0, "down")],
  ["traps", 1, (pieces) => pieces.square(0, 0, "trap")],
  ["area with winning starts", 1, (pieces) => pieces.pixels(() => "winning")],
  ["start or token", 1, (pieces) => pieces.ring(0.5, 0.5, 0.38, "start")],
];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Camera} camera
 * @param {number} cursor a cell, or -1
 */
export function paintScene(canvas, scene, camera, cursor) {
  const { x, y } = camera;
  const pieces = new Pieces(penFor(canvas, x.margin + x.room, y.margin + y.room));
  if (!camera.showsShapes) {
    pieces.pixels((left, top) => {
      const cell = camera.cellAt(left, top);
      return cell < 0 ? undefined : scene.colorOf(cell);
    });
  }
  if (scene.hasAxes) {
    const across = labels(x, 22 + 8 * String(x.count).length);
    across.forEach(([text, middle]) => pieces.text(text, middle, y.near - 10, 11, "soft"));
    labels(y, 24).forEach(([text, middle]) => pieces.text(text, x.near - x.margin / 2, middle, 11, "soft"));
  }
  if (camera.showsShapes) {
    paintShapes(pieces, scene, camera, cursor);
  }
  if (camera.size < SMALLEST_CLEAR_MARK) {
    paintRing(pieces, camera, scene.landmark, "start");
    paintRing(pieces, camera, cursor, "ink");
  }
}

/** @type {(scene: Scene, camera: Camera) => HTMLElement[]} */
export function keyItems(scene, camera) {
  return (camera.showsShapes ? scene.key : PATCH_KEY).map(([meaning, cells, symbol]) => {
    const canvas = element("canvas", "");
    const pen = penFor(canvas, cells * KEY_CELL, KEY_CELL);
    canvas.style.height = `${KEY_CELL}px`;
    canvas.ariaHidden = "true";
    pen.scale(KEY_CELL, KEY_CELL);
    symbol(new Pieces(pen));
    return element("li", "", canvas, meaning);
  });
}

/** @type {(pieces: Pieces, scene: Scene, camera: Camera, cursor: number) => void} */
function paintShapes(pieces, scene, { x, y, size }, cursor) {
  const [cols, rows] = [x.inView, y.inView];
  const cells = [];
  for (let row = rows.first; row < rows.end; row++) {
    for (let col = cols.first; col < cols.end && row * x.count + col < scene.length; col++) {
      cells.push(row * x.count + col);
    }
  }
  // Counting from the view keeps coordinates small: a canvas holds them in single precision.
  /** @type {Place} */
  const at = (cell) => [(cell % x.count) - cols.first, Math.floor(cell / x.count) - rows.first];
  pieces.pen.save();
  pieces.pen.beginPath();
  pieces.pen.rect(x.margin, y.margin, x.room, y.room);
  pieces.pen.clip();
  pieces.pen.translate(Math.round(x.origin + cols.first * size), Math.round(y.origin + rows.first * size));
  pieces.pen.scale(size, size);
  scene.paint(pieces, cells, at);
  if (cursor >= 0 && !(scene.position && cursor === scene.token)) {
    pieces.frame(...at(cursor), "ink");
  }
  pieces.pen.restore();
}

/** @type {(pieces: Pieces, camera: Camera, cell: number, color: "start" | "ink") => void} */
function paintRing(pieces, { x, y }, cell, color) {
  if (cell >= 0) {
    pieces.ring(centreOf(x, cell % x.count), centreOf(y, Math.floor(cell / x.count)), 11, color);
  }
}

/** @type {(axis: Axis, index: number) => number} */
function centreOf(axis, index) {
  return axis.origin + (index + 0.5) * axis.cellSize;
}

/**
 * The round numbers in view, each with its place, at least `room` pixels apart.
 * @type {(axis: Axis, room: number) => [string, number][]}
 */
function labels(axis, room) {
  const least = Math.max(1, room / axis.cellSize);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
  const { first, end } = axis.inView;
  /** @type {[string, number][]} */
  const found = [];
  for (let index = Math.ceil(first / step) * step; index < end; index += step) {
    found.push([String(index), centreOf(axis, index)]);
  }
  return found.filter(
    ([text, middle]) => middle >= axis.margin && middle <= axis.margin + axis.room - 3.5 * text.length,
  );
}
