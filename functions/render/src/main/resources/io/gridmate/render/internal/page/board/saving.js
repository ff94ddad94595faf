// The ways to take a board away: its link, its record and its picture.
import { Camera } from "../view/camera.js";
import { element, setText } from "../view/dom.js";
import { paintScene } from "../view/painter.js";

/** @import { Scene } from "../view/scenes.js" */

const PICTURE_CELL = 64;
const LARGEST_PICTURE = 2100;
const AXIS_ROOM = 40;

export function copyLink() {
  navigator.clipboard.writeText(location.href).then(
    () => setText("kept", "The link is copied."),
    () => setText("kept", "The browser did not allow it. Copy the link from the address bar."),
  );
}

/** @param {Scene} scene */
export function saveRecord(scene) {
  download(scene, ".strategy.jsonl", new Blob([`${JSON.stringify(scene.record)}\n`], { type: "application/x-ndjson" }));
}

/**
 * The whole board, whatever part of it is in view.
 * @param {Scene} scene
 */
export function savePicture(scene) {
  const cell = Math.min(PICTURE_CELL, LARGEST_PICTURE / Math.max(scene.rows, scene.cols));
  const canvas = element("canvas", "");
  const room = scene.hasAxes ? AXIS_ROOM : 0;
  const [width, height] = [scene.cols, scene.rows].map((count) => Math.ceil(Math.max(AXIS_ROOM, cell * count)) + room);
  paintScene(canvas, scene, new Camera(scene, width, height), -1);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = getComputedStyle(document.documentElement).getPropertyValue("--card");
  pen.fillRect(0, 0, canvas.width / devicePixelRatio, canvas.height / devicePixelRatio);
  canvas.toBlob((picture) => picture && download(scene, ".png", picture));
}

/** @type {(scene: Scene, suffix: string, content: Blob) => void} */
function download({ record }, suffix, content) {
  const name =
    record.name
      ?.replace(/(\.strategy)?\.[a-z]\w*(?=( #\d+)?$)/, "") // A board may be named after its file.
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "board";
  const link = Object.assign(element("a", ""), { href: URL.createObjectURL(content), download: name + suffix });
  link.click();
  URL.revokeObjectURL(link.href);
  setText("kept", `Saving ${link.download}.`);
}
