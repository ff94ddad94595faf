// The small picture of a board in the table.
import { element } from "../view/dom.js";
import { Pieces, penFor } from "../view/pieces.js";

/** @import { Scene } from "../view/scenes.js" */
/** @import { Entry } from "./results.js" */

const [THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT] = [48, 36];

/** @param {Entry} entry */
export function thumbnail(entry) {
  const canvas = element("canvas", "");
  canvas.ariaHidden = "true";
  const pieces = new Pieces(penFor(canvas, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT));
  entry.unpackScene().then((scene) => {
    if (scene) {
      paintThumbnail(pieces, scene);
    } else {
      pieces.text(entry.game ? "…" : "×", THUMBNAIL_WIDTH / 2, THUMBNAIL_HEIGHT / 2, 20, "soft");
    }
  });
  return canvas;
}

/** @type {(pieces: Pieces, scene: Scene) => void} */
function paintThumbnail(pieces, scene) {
  const [width, height] = [THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT];
  const fitting = Math.min(width / scene.cols, height / scene.rows, 12);
  const size = fitting > 2 ? Math.floor(fitting) : fitting;
  if (scene.hasAxes && size >= 4) {
    pieces.pen.translate(Math.floor((width - scene.cols * size) / 2), Math.floor((height - scene.rows * size) / 2));
    pieces.pen.scale(size, size);
    scene.paint(pieces, [...Array(scene.length).keys()], (cell) => [cell % scene.cols, Math.floor(cell / scene.cols)]);
    return;
  }
  const [across, down] = [Math.max(size, 4 / scene.cols), Math.max(size, 4 / scene.rows)];
  pieces.pixels((x, y) => {
    const col = Math.floor((x - width / 2) / across + scene.cols / 2);
    const cell = Math.floor((y - height / 2) / down + scene.rows / 2) * scene.cols + col;
    return col >= 0 && col < scene.cols && cell >= 0 && cell < scene.length ? scene.colorOf(cell) : undefined;
  });
}
