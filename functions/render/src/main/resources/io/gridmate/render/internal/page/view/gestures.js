// Turns the mouse, the wheel and fingers on a canvas into taps, drags and zooms. Points are in the canvas's CSS pixels.

/** @import { Point } from "./pieces.js" */

/**
 * @typedef {object} GestureListener
 * @property {(point: Point, repeats: boolean) => void} tap `repeats` marks the second half of a double click
 * @property {(from: Point, to: Point) => void} drag by the main button or one finger
 * @property {() => void} endDrag
 * @property {(from: Point, to: Point) => void} pan by the middle button or two fingers
 * @property {(factor: number, about: Point) => boolean} zoom tells whether anything changed
 */

/** A press that strays further, in pixels, is a drag and not a tap. */
const TAP_SLOP = 6;
const DOUBLE_TAP_MILLIS = 500;
const WHEEL_PIXELS_PER_DOUBLING = 300;
/** A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps. */
const PINCH_PIXELS_PER_DOUBLING = 60;
const PIXELS_PER_WHEEL_LINE = 30;

/** @type {(one: Point, other: Point) => number} */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** @type {(one: Point, other: Point) => Point} */
function midpoint(one, other) {
  return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
}

/** @type {(canvas: HTMLCanvasElement, listener: GestureListener) => void} */
export function listenForGestures(canvas, listener) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {"tap" | "drag" | "pan"} */
  let gesture = "tap";
  /** @type {{ point: Point, time: number }} */
  let lastTap = { point: [0, 0], time: -Infinity };

  /** @type {(event: MouseEvent) => Point} */
  const pointOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button <= 1) {
      gesture = pressed.size > 0 || event.button === 1 ? "pan" : "tap";
      pressed.set(event.pointerId, pointOf(event));
      canvas.setPointerCapture(event.pointerId);
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from || (gesture === "tap" && distance(from, to) <= TAP_SLOP)) {
      return;
    }
    const other = [...pressed.values()].find((point) => point !== from);
    pressed.set(event.pointerId, to);
    if (other) {
      listener.zoom(distance(to, other) / Math.max(1, distance(from, other)), midpoint(from, other));
      listener.pan(midpoint(from, other), midpoint(to, other));
    } else if (gesture === "pan") {
      listener.pan(from, to);
    } else {
      gesture = "drag";
      listener.drag(from, to);
    }
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    const point = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (point && gesture === "tap" && event.type === "pointerup") {
      const soon = event.timeStamp - lastTap.time < DOUBLE_TAP_MILLIS;
      listener.tap(point, soon && distance(point, lastTap.point) <= TAP_SLOP);
      lastTap = { point, time: event.timeStamp };
    } else if (point) {
      listener.endDrag();
    }
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);

  canvas.addEventListener(
    "wheel",
    (event) => {
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
      const doublings = -pixels / (event.ctrlKey ? PINCH_PIXELS_PER_DOUBLING : WHEEL_PIXELS_PER_DOUBLING);
      // At the end of its range, the wheel scrolls the page again.
      if (listener.zoom(2 ** doublings, pointOf(event))) {
        event.preventDefault();
      }
    },
    { passive: false },
  );
}
