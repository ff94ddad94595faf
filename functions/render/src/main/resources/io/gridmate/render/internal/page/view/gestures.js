// Turns the mouse, the wheel and fingers on a canvas into taps, drags and zooms. Points are in the canvas's CSS pixels.
import { byId } from "./dom.js";

/** @import { Point } from "./pieces.js" */

/**
 * @typedef {object} GestureListener
 * @property {(point: Point, repeats: boolean) => void} tap `repeats` marks the second half of a double click
 * @property {(from: Point, to: Point) => void} drag by the main button or one finger
 * @property {() => void} endDrag
 * @property {() => void} cancelDrag the browser has taken the finger to scroll the page
 * @property {(from: Point, to: Point) => void} pan by the middle button or two fingers
 * @property {(factor: number, about: Point) => boolean} zoom tells whether anything changed
 */

/** A press that strays further, in pixels, is a drag and not a tap. */
const TAP_SLOP = 6;
/** A finger wanders further, and within this distance the browser decides whether it scrolls. */
const FINGER_SLOP = 16;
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

/** @param {MouseEvent} event */
function slopOf(event) {
  return event instanceof PointerEvent && event.pointerType === "touch" ? FINGER_SLOP : TAP_SLOP;
}

/**
 * For a button that puts something else under the pointer, which the second half of a double click must not reach.
 * @type {(id: string, act: () => void) => void}
 */
export function onSingleClick(id, act) {
  byId(id, HTMLElement).addEventListener("click", (first) => {
    /** @param {MouseEvent} event */
    const swallow = (event) => {
      const soon = event.timeStamp - first.timeStamp < DOUBLE_TAP_MILLIS;
      if (soon && distance([event.clientX, event.clientY], [first.clientX, first.clientY]) <= slopOf(first)) {
        event.stopPropagation();
        event.preventDefault();
      }
    };
    act();
    const signal = AbortSignal.timeout(2 * DOUBLE_TAP_MILLIS);
    // A click without a count comes from the keyboard.
    for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"]).filter(() => first.detail > 0)) {
      document.addEventListener(type, swallow, { capture: true, signal });
    }
  });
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
    if (!from || (gesture === "tap" && distance(from, to) <= slopOf(event))) {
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
      listener.tap(point, soon && distance(point, lastTap.point) <= slopOf(event));
      lastTap = { point, time: event.timeStamp };
    } else if (point && event.type === "pointercancel") {
      listener.cancelDrag();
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
