// The board's canvas: it draws a scene, pans and zooms, and turns clicks and keys into chosen cells.
import { Camera } from "./camera.js";
import { byId, clamp } from "./dom.js";
import { PATCH_KEY, paintScene } from "./painter.js";
import { keyItem } from "./scenes.js";

/** @import { Scene } from "./scenes.js" */

const SMALLEST_PLAYABLE_CELL = 18;
const COMFORTABLE_CELL = 30;
/** A press that strays further, in pixels, is a drag and not a click. */
const CLICK_SLOP = 5;

/** @type {Record<string, [rows: number, cols: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Stage {
  canvas = byId("board", HTMLCanvasElement);
  /** A cell, or -1 until one is pointed at. */
  cursor = -1;

  /**
   * @param {Scene} scene
   * @param {{ choose: (cell: number) => void, undo: () => void }} player
   * @param {AbortSignal} signal ends the listening once another board takes the canvas
   */
  constructor(scene, player, signal) {
    this.scene = scene;
    this.player = player;
    this.camera = this.fittedCamera();
    this.canvas.addEventListener("keydown", (event) => this.onKey(event), { signal });
    this.listenToPointer(signal);
    byId("zoom-in", HTMLElement).addEventListener("click", () => this.zoomBy(2), { signal });
    byId("zoom-out", HTMLElement).addEventListener("click", () => this.zoomBy(0.5), { signal });
    byId("zoom-fit", HTMLElement).addEventListener("click", () => this.zoomBy(0), { signal });
    const watcher = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || this.onResize()));
    watcher.observe(this.canvas);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  fittedCamera() {
    return new Camera(this.scene, this.canvas.clientWidth, clamp(innerHeight - 380, 300, 720));
  }

  onResize() {
    const { x, size, fitting } = this.camera;
    if (this.canvas.clientWidth !== x.margin + x.room) {
      this.camera = this.fittedCamera();
      this.camera.zoomTo(size > fitting ? size : 0);
      this.pointAt(this.cursor);
    }
  }

  paint() {
    const { x, y } = this.camera;
    this.canvas.style.height = `${y.margin + y.room}px`;
    this.canvas.classList.toggle("pannable", x.overflows || y.overflows);
    paintScene(this.canvas, this.scene, this.camera, this.cursor);
  }

  /** @param {number} cell or -1 for none */
  pointAt(cell) {
    this.cursor = cell;
    if (cell >= 0) {
      this.camera.reveal(cell);
    }
    byId("cursor", HTMLElement).textContent = cell < 0 ? "" : this.scene.describe(cell);
    byId("key", HTMLElement).replaceChildren(...(this.camera.showsShapes ? this.scene.key : PATCH_KEY).map(keyItem));
    this.paint();
  }

  /** @param {number} factor 0 fits the whole board */
  zoomBy(factor) {
    this.camera.zoomTo(this.camera.size * factor);
    this.pointAt(this.cursor);
  }

  zoomForPlay() {
    if (this.camera.size < SMALLEST_PLAYABLE_CELL) {
      this.camera.zoomTo(COMFORTABLE_CELL);
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const arrow = ARROWS[event.key];
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      Enter: () => this.player.choose(Math.max(0, this.cursor)),
      " ": () => this.player.choose(Math.max(0, this.cursor)),
      Home: () => this.pointAt(0),
      End: () => this.pointAt(this.scene.length - 1),
      u: this.player.undo,
      U: this.player.undo,
      "+": () => this.zoomBy(2),
      "=": () => this.zoomBy(2),
      "-": () => this.zoomBy(0.5),
    };
    const action = arrow ? () => this.step(...arrow) : actions[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }

  /**
   * Moves the token if one is in play, and otherwise the cursor.
   * @type {(down: number, right: number) => void}
   */
  step(down, right) {
    const { game, cols, length, hasAxes } = this.scene;
    const token = game && !game.isOver ? game.token : -1;
    const from = token >= 0 ? token : this.cursor;
    const cell = from < 0 ? 0 : from + down * cols + right;
    const wraps = from >= 0 && right !== 0 && Math.floor(cell / cols) !== Math.floor(from / cols);
    if (cell < 0 || cell >= length || (wraps && hasAxes)) {
      return;
    }
    if (token >= 0) {
      this.player.choose(cell);
    } else {
      this.pointAt(cell);
    }
  }

  /** @param {AbortSignal} signal */
  listenToPointer(signal) {
    /** @type {PointerEvent | undefined} */
    let last;
    let dragging = false;
    /** @type {(type: `pointer${"down" | "move" | "up" | "cancel"}`, act: (event: PointerEvent) => void) => void} */
    const on = (type, act) => this.canvas.addEventListener(type, act, { signal });
    on("pointerdown", (event) => {
      if (event.button === 0) {
        [last, dragging] = [event, false];
        this.canvas.setPointerCapture(event.pointerId);
      }
    });
    on("pointermove", (event) => {
      const [right, down] = last ? [event.clientX - last.clientX, event.clientY - last.clientY] : [0, 0];
      dragging ||= Math.hypot(right, down) > CLICK_SLOP;
      if (last && dragging) {
        last = event;
        this.camera.pan(right, down);
        this.paint();
      }
    });
    on("pointerup", (event) => {
      const cell = this.camera.cellAt(event.offsetX, event.offsetY);
      if (last && !dragging && cell >= 0) {
        this.player.choose(cell);
      }
      last = undefined;
    });
    on("pointercancel", () => (last = undefined));
  }
}
