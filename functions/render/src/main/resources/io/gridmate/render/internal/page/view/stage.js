// The board's canvas: it draws a scene, pans and zooms, and turns gestures and keys into moves or edits.
import { Camera } from "./camera.js";
import { byId, clamp, onClick, setText } from "./dom.js";
import { listenForGestures } from "./gestures.js";
import { keyItems, paintScene } from "./painter.js";

/** @import { Point } from "./pieces.js" */
/** @import { Scene } from "./scenes.js" */

/**
 * Edits the board while no game is on. Points are in cells, with fractions.
 * @typedef {object} Brush
 * @property {(cell: number, point?: Point) => void} press has a point unless it comes from a key
 * @property {(from: Point, to: Point) => void} [drag] without it, a drag pans
 * @property {() => void} [endDrag]
 * @property {() => void} [cancelDrag]
 */

const SMALLEST_PLAYABLE_CELL = 18;
const COMFORTABLE_CELL = 32;

/** @type {Record<string, [down: number, right: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Stage {
  canvas = byId("board", HTMLCanvasElement);
  /** A cell, or -1 until one is pointed at. */
  cursor = -1;
  lastTapped = -1;

  /**
   * @param {Scene} scene
   * @param {{ choose: (cell: number) => void, undo: () => void }} player
   * @param {() => Brush | undefined} brush
   */
  constructor(scene, player, brush) {
    this.brush = brush;
    this.scene = scene;
    this.player = player;
    this.camera = this.fittedCamera();
    document.addEventListener("keydown", (event) => this.onKey(event));
    listenForGestures(this.canvas, this);
    onClick("zoom-in", () => this.zoom(2));
    onClick("zoom-out", () => this.zoom(0.5));
    onClick("zoom-fit", () => this.zoom(0));
    onClick("go-to-start", () => this.goToStart());
    new ResizeObserver(() => requestAnimationFrame(() => this.onResize())).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.paint());
  }

  get activeBrush() {
    return this.scene.position ? undefined : this.brush();
  }

  /** Puts the whole board in view again. */
  reset() {
    this.cursor = -1;
    this.camera = this.fittedCamera();
  }

  /** A hidden canvas has no width. It is fitted again when it appears. */
  fittedCamera() {
    return new Camera(this.scene, this.canvas.clientWidth || 300, clamp(innerHeight - 340, 300, 760));
  }

  onResize() {
    const { x, size, fitting } = this.camera;
    if (this.canvas.clientWidth > 0 && this.canvas.clientWidth !== x.margin + x.room) {
      this.camera = this.fittedCamera();
      this.camera.zoomTo(size > fitting ? size : 0);
      this.pointAt(this.cursor);
    }
  }

  paint() {
    const { canvas, scene, camera, cursor } = this;
    canvas.style.height = `${camera.y.margin + camera.y.room}px`;
    canvas.dataset.drag = this.activeBrush?.drag ? "draws" : camera.x.overflows || camera.y.overflows ? "pans" : "";
    paintScene(canvas, scene, camera, cursor);
    setText("cursor", cursor < 0 ? "" : scene.describe(cursor));
    byId("key", HTMLElement).replaceChildren(...keyItems(scene, camera));
    byId("go-to-start", HTMLElement).hidden = scene.landmark < 0;
    setText("go-to-start", scene.token < 0 ? "Go to start" : "Go to token");
  }

  /** @param {number} cell or -1 for none */
  pointAt(cell) {
    this.cursor = cell;
    if (cell >= 0) {
      this.camera.reveal(cell);
    }
    this.paint();
  }

  zoomForPlay() {
    if (this.camera.size < SMALLEST_PLAYABLE_CELL) {
      this.camera.zoomTo(COMFORTABLE_CELL);
    }
  }

  goToStart() {
    if (this.scene.landmark >= 0) {
      this.zoomForPlay();
      this.pointAt(this.scene.landmark);
    }
  }

  /**
   * @param {number} factor 0 fits the whole board
   * @param {Point} [about] the point that stays where it is, or else the middle of the view
   */
  zoom(factor, about) {
    const before = this.camera.size;
    this.camera.zoomTo(before * factor, about);
    this.paint();
    return this.camera.size !== before;
  }

  /** @type {(from: Point, to: Point) => void} */
  pan(from, to) {
    this.camera.pan(to[0] - from[0], to[1] - from[1]);
    this.paint();
  }

  /** @type {(point: Point, repeats: boolean) => void} */
  tap(point, repeats) {
    // A move may shift the view, and a double click must not then play the cell that slid under it.
    const cell = repeats && this.scene.position ? this.lastTapped : this.camera.cellAt(...point);
    this.lastTapped = cell;
    if (cell >= 0 && this.activeBrush) {
      this.cursor = -1;
      this.activeBrush.press(cell, this.camera.inCells(point));
    } else if (cell >= 0) {
      this.player.choose(cell);
    }
  }

  /** @type {(from: Point, to: Point) => void} */
  drag(from, to) {
    if (this.activeBrush?.drag) {
      this.activeBrush.drag(this.camera.inCells(from), this.camera.inCells(to));
    } else {
      this.pan(from, to);
    }
  }

  endDrag() {
    this.activeBrush?.endDrag?.();
  }

  cancelDrag() {
    this.activeBrush?.cancelDrag?.();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const onCanvas = event.target === this.canvas;
    const usesKeys = "input:not([type=checkbox]), select, textarea, table";
    // In a game the keys also work from a button, such as Undo after a click on it.
    const inGame = this.scene.position && this.canvas.clientWidth > 0 && !document.activeElement?.closest(usesKeys);
    const arrow = ARROWS[event.key];
    const press = onCanvas ? () => this.pressCursor() : undefined;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      enter: press,
      " ": press,
      home: () => this.pointAt(0),
      end: () => this.pointAt(this.scene.length - 1),
      s: () => this.goToStart(),
      u: () => this.player.undo(),
      "+": () => this.zoom(2),
      "=": () => this.zoom(2),
      "-": () => this.zoom(0.5),
    };
    const action = arrow ? () => this.step(...arrow) : actions[event.key?.toLowerCase()];
    if (action && (onCanvas || inGame) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      this.canvas.focus();
      action();
    }
  }

  pressCursor() {
    this.cursor = Math.max(0, this.cursor);
    if (this.activeBrush) {
      this.activeBrush.press(this.cursor);
    } else {
      this.player.choose(this.cursor);
    }
  }

  /**
   * Moves the token if arrows can name its steps, and otherwise the cursor.
   * @type {(down: number, right: number) => void}
   */
  step(down, right) {
    const { position, arrowsMoveToken, token, cols, length, hasAxes } = this.scene;
    const movesToken = position && !position.isOver && arrowsMoveToken;
    const from = movesToken ? token : this.cursor;
    const cell = from < 0 ? 0 : from + down * cols + right;
    const wraps = from >= 0 && right !== 0 && Math.floor(cell / cols) !== Math.floor(from / cols);
    if (cell < 0 || cell >= length || (wraps && hasAxes)) {
      return;
    }
    if (movesToken) {
      this.player.choose(cell);
    } else {
      this.pointAt(cell);
    }
  }
}
