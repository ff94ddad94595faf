// What the page needs of either game, and the drawings that both share.
import { CoinsScene } from "./coins-scene.js";
import { element } from "./dom.js";
import { HunterScene } from "./hunter-scene.js";
import { Pieces, penFor } from "./pieces.js";

/** @import { ColorName } from "./pieces.js" */
/** @import { Entry } from "./results.js" */

/**
 * @typedef {object} Game
 * @property {number} token the cell that an arrow key moves from at once, or -1
 * @property {boolean} isOver
 * @property {boolean} canUndo
 * @property {number} moveCount
 * @property {string} status
 * @property {(turn: number) => string} describeMove
 * @property {(cell: number) => string} choose gives the reason for a refusal, or nothing
 * @property {() => void} undo
 */

/** @typedef {[meaning: string, cells: number, symbol: (pieces: Pieces) => void]} KeyEntry */

/**
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} cols
 * @property {number} length the number of cells, as the last row may be short
 * @property {boolean} hasAxes
 * @property {number} smallestCell in pixels; past it, a tall board scrolls rather than shrinks
 * @property {number} landmark a cell to ring while it is too small to see, or -1
 * @property {number} firstChoice where the cursor begins in a game
 * @property {string} advice how to win
 * @property {KeyEntry[]} key
 * @property {Game | undefined} game
 * @property {() => void} newGame
 * @property {(cell: number) => string} describe
 * @property {(cell: number) => ColorName} colorOf for cells too small for shapes
 * @property {(pieces: Pieces, cells: number[], at: (cell: number) => [number, number]) => void} paint
 */

/**
 * @param {Entry} entry one with an embedded board
 * @returns {Scene}
 */
export function sceneOf(entry) {
  return entry.game === "hunter" ? new HunterScene(entry) : new CoinsScene(entry);
}

/**
 * Colours a canvas pixel by pixel, so the cost does not depend on the board. Winning areas are hatched too.
 * @param {Pieces} pieces
 * @param {(x: number, y: number) => ColorName | undefined} colorAt from CSS pixels
 */
export function paintPixels({ pen, colors }, colorAt) {
  const image = pen.createImageData(pen.canvas.width, pen.canvas.height);
  const pixels = new DataView(image.data.buffer);
  const rgba = new Map(Object.entries(colors).map(([name, hex]) => [name, parseInt(`${hex.slice(1)}ff`, 16)]));
  const ratio = devicePixelRatio;
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const color = colorAt((x + 0.5) / ratio, (y + 0.5) / ratio);
      if (color) {
        const hatched = color === "winning" && ((x + y) / ratio) % 6 < 1.5;
        pixels.setUint32(4 * (y * image.width + x), rgba.get(hatched ? "hatch" : color) ?? 0);
      }
    }
  }
  pen.putImageData(image, 0, 0);
}

/** @param {Entry} entry */
export function thumbnail(entry) {
  const [width, height] = [48, 36];
  const canvas = element("canvas", "");
  canvas.ariaHidden = "true";
  const pieces = new Pieces(penFor(canvas, width, height));
  if (!entry.cells) {
    pieces.text(entry.game ? "…" : "×", width / 2, height / 2, 20, "soft");
    return canvas;
  }
  const scene = sceneOf(entry);
  const fitting = Math.min(width / scene.cols, height / scene.rows, 12);
  const size = fitting > 2 ? Math.floor(fitting) : fitting;
  if (entry.game === "hunter" && size >= 4) {
    pieces.pen.translate(Math.floor((width - scene.cols * size) / 2), Math.floor((height - scene.rows * size) / 2));
    pieces.pen.scale(size, size);
    scene.paint(pieces, [...Array(scene.length).keys()], (cell) => [cell % scene.cols, Math.floor(cell / scene.cols)]);
    return canvas;
  }
  const [across, down] = [Math.max(size, 4 / scene.cols), Math.max(size, 4 / scene.rows)];
  paintPixels(pieces, (x, y) => {
    const col = Math.floor((x - width / 2) / across + scene.cols / 2);
    const cell = Math.floor((y - height / 2) / down + scene.rows / 2) * scene.cols + col;
    return col >= 0 && col < scene.cols && cell >= 0 && cell < scene.length ? scene.colorOf(cell) : undefined;
  });
  return canvas;
}

/** @param {KeyEntry} entry */
export function keyItem([meaning, cells, symbol]) {
  const size = 20;
  const canvas = element("canvas", "");
  const pen = penFor(canvas, cells * size, size);
  canvas.style.height = `${size}px`;
  canvas.ariaHidden = "true";
  pen.scale(size, size);
  symbol(new Pieces(pen));
  return element("li", "", canvas, meaning);
}
