// The first player's share of wins against a numeric tag, such as the share of traps in a sweep.
import { grouped, percentage } from "../rules/words.js";
import { byId, element, setText } from "../view/dom.js";

/** @import { Entry } from "./results.js" */

/** @typedef {{ value: number, label: string, boards: number, wins: number }} Tally */

/** A tag with more values than this is gathered into `RANGES` ranges of equal width. */
const MOST_POINTS = 101;
const RANGES = 20;
const PLOT = { height: 200, left: 44, right: 24, top: 10, bottom: 26 };

/** @param {number} value */
function rounded(value) {
  return String(Number(value.toPrecision(10)));
}

/**
 * For each numeric tag with two values or more, the solved boards' wins by value, in ascending order.
 * @param {Entry[]} entries
 */
function talliesByTag(entries) {
  /** @type {Map<string, Map<number, Tally>>} */
  const tags = new Map();
  for (const entry of entries.filter((solved) => solved.game)) {
    for (const [tag, value] of Object.entries(entry.tags)) {
      if (typeof value === "number" && Number.isFinite(value)) {
        const values = tags.get(tag) ?? new Map();
        const point = values.get(value) ?? { value, label: String(value), boards: 0, wins: 0 };
        point.boards++;
        point.wins += Number(entry.verdict === "first");
        tags.set(tag, values.set(value, point));
      }
    }
  }
  const varying = [...tags].filter(([, values]) => values.size > 1);
  return new Map(
    varying.map(([tag, values]) => [tag, [...values.values()].sort((one, other) => one.value - other.value)]),
  );
}

/** @param {Tally[]} points in ascending order */
function inRanges(points) {
  const least = points[0].value;
  const width = (points[points.length - 1].value - least) / RANGES;
  const ranges = Array.from({ length: RANGES }, (_, index) => {
    const from = least + index * width;
    return { value: from + width / 2, label: `${rounded(from)} to ${rounded(from + width)}`, boards: 0, wins: 0 };
  });
  for (const { value, boards, wins } of points) {
    const range = ranges[Math.min(RANGES - 1, Math.floor((value - least) / width))];
    range.boards += boards;
    range.wins += wins;
  }
  return ranges.filter((range) => range.boards > 0);
}

/**
 * Wilson's 95% interval for the share.
 * @param {Tally} point
 */
function interval({ boards, wins }) {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (boards - wins)) / boards + (z * z) / 4);
  return [-spread, spread].map((offset) => (wins + (z * z) / 2 + offset) / (boards + z * z));
}

/** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => SVGElement} */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(text);
  return made;
}

/** @type {(points: Tally[], width: number) => SVGElement[]} */
function plotShapes(points, width) {
  const [least, most] = [points[0].value, points[points.length - 1].value];
  /** @type {(value: number) => number} */
  const xOf = (value) => PLOT.left + 12 + ((value - least) / (most - least)) * (width - PLOT.left - PLOT.right - 12);
  /** @type {(share: number) => number} */
  const yOf = (share) => PLOT.top + (1 - share) * (PLOT.height - PLOT.top - PLOT.bottom);
  const shapes = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    shape("line", { class: "grid", x1: PLOT.left, x2: width, y1: yOf(share), y2: yOf(share) }),
    shape("text", { x: PLOT.left - 6, y: yOf(share) + 4, "text-anchor": "end" }, `${100 * share}%`),
  ]);
  shapes.push(
    shape("polyline", { points: points.map(({ value, wins, boards }) => [xOf(value), yOf(wins / boards)]).join(" ") }),
  );
  let labelledUpTo = 0;
  for (const point of points) {
    const [x, [low, high], label] = [xOf(point.value), interval(point), rounded(point.value)];
    shapes.push(
      shape("line", { class: "interval", x1: x, x2: x, y1: yOf(low), y2: yOf(high) }),
      shape("circle", { cx: x, cy: yOf(point.wins / point.boards), r: 4 }),
    );
    if (x - 4 * label.length > labelledUpTo) {
      shapes.push(shape("text", { x, y: PLOT.height - 6, "text-anchor": "middle" }, label));
      labelledUpTo = x + 4 * label.length + 10;
    }
  }
  return shapes;
}

/** @param {Entry[]} entries */
export function showPlot(entries) {
  const tags = talliesByTag(entries);
  const choice = byId("plot-tag", HTMLSelectElement);
  const frame = byId("plot-frame", HTMLElement);
  const draw = () => {
    const values = tags.get(choice.value) ?? [];
    const points = values.length > MOST_POINTS ? inRanges(values) : values;
    const picture = shape("svg", { width: "100%", height: PLOT.height });
    picture.append(...plotShapes(points, frame.clientWidth));
    frame.replaceChildren(picture);
    setText("plot-column", choice.value);
    const rows = points.map(({ label, boards, wins }) => {
      const cells = [label, grouped(boards), grouped(wins), percentage(wins, boards)];
      return element("tr", "", ...cells.map((text) => element("td", "", text)));
    });
    byId("plot-rows", HTMLElement).replaceChildren(...rows);
  };
  if (tags.size > 0) {
    byId("plot", HTMLElement).hidden = false;
    choice.append(...[...tags.keys()].map((tag) => new Option(tag, tag)));
    choice.addEventListener("change", draw);
    new ResizeObserver(draw).observe(frame);
    draw();
  }
}
