// The first player's share of wins against a numeric tag, such as the share of traps in a sweep.
import { grouped, percentage } from "../rules/words.js";
import { byId, element, setText } from "../view/dom.js";
import { groupings, plottedTags, rounded, seriesOf, withNumber } from "./series.js";

/** @import { Navigate, View } from "./main.js" */
/** @import { Entry } from "./results.js" */
/** @import { Series, Tally } from "./series.js" */

const PLOT = { height: 220, left: 62, right: 24, top: 10, bottom: 46 };
/** Series take hues from blue round to amber, and neighbours also differ in their dashes. */
const HUES = { first: 255, span: -215 };
const DASHES = ["none", "7 4", "2 4"];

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

/** @type {(index: number, count: number, ...parts: SVGElement[]) => SVGElement} */
function inSeriesStyle(index, count, ...parts) {
  const group = shape("g", { class: "series" });
  group.style.setProperty("--hue", String(HUES.first + (HUES.span * index) / Math.max(1, count - 1)));
  group.style.setProperty("--dashes", DASHES[index % DASHES.length]);
  group.append(...parts);
  return group;
}

/** @type {(series: Series[], tag: string, width: number) => SVGElement[]} */
function plotShapes(series, tag, width) {
  const values = [...new Set(series.flatMap(({ points }) => points.map(({ value }) => value)))].sort(
    (one, other) => one - other,
  );
  const [least, most] = [values[0], values[values.length - 1]];
  /** @type {(value: number) => number} */
  const xOf = (value) => PLOT.left + 12 + ((value - least) / (most - least)) * (width - PLOT.left - PLOT.right - 12);
  /** @type {(share: number) => number} */
  const yOf = (share) => PLOT.top + (1 - share) * (PLOT.height - PLOT.top - PLOT.bottom);
  const shapes = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    shape("line", { class: "grid", x1: PLOT.left, x2: width, y1: yOf(share), y2: yOf(share) }),
    shape("text", { x: PLOT.left - 6, y: yOf(share) + 4, "text-anchor": "end" }, `${100 * share}%`),
  ]);
  shapes.push(
    shape("text", { class: "axis", x: (PLOT.left + width) / 2, y: PLOT.height - 6 }, tag),
    shape("text", { class: "axis", transform: `translate(12 ${yOf(0.5)}) rotate(-90)` }, "First player wins"),
  );
  let labelledUpTo = 0;
  for (const value of values) {
    const [x, label] = [xOf(value), rounded(value)];
    if (x - 4 * label.length > labelledUpTo) {
      shapes.push(shape("text", { x, y: yOf(0) + 20, "text-anchor": "middle" }, label));
      labelledUpTo = x + 4 * label.length + 10;
    }
  }
  const lines = series.map(({ name, points }, index) => {
    const line = shape("polyline", {
      points: points.map(({ value, wins, boards }) => [xOf(value), yOf(wins / boards)]).join(" "),
    });
    const marks = points.flatMap((point) => {
      const [x, [low, high]] = [xOf(point.value), interval(point)];
      const dot = shape("circle", { cx: x, cy: yOf(point.wins / point.boards), r: 4 });
      dot.append(shape("title", {}, `${name} at ${point.label}: ${percentage(point.wins, point.boards)}`.trim()));
      return [shape("line", { class: "interval", x1: x, x2: x, y1: yOf(low), y2: yOf(high) }), dot];
    });
    return inSeriesStyle(index, series.length, line, ...marks);
  });
  return [...shapes, ...lines];
}

export class Plot {
  tagChoice = byId("plot-tag", HTMLSelectElement);
  seriesChoice = byId("plot-series", HTMLSelectElement);
  frame = byId("plot-frame", HTMLElement);
  /** @type {Series[]} */
  series = [];
  /** The part of the view that the series were counted for. */
  counted = "";

  /**
   * @param {Entry[]} entries
   * @param {Navigate} navigate
   */
  constructor(entries, navigate) {
    this.entries = entries;
    this.tags = plottedTags(entries);
    byId("plot", HTMLElement).hidden = this.tags.length === 0;
    this.tagChoice.append(...this.tags.map((tag) => new Option(tag, tag)));
    this.tagChoice.addEventListener("change", () => navigate({ plot: this.tagChoice.value, series: "" }, "step"));
    this.seriesChoice.addEventListener("change", () => navigate({ series: this.seriesChoice.value }, "step"));
    new ResizeObserver(() => this.draw()).observe(this.frame);
  }

  /** @param {View} view */
  show({ plot, series }) {
    if (this.tags.length === 0 || this.counted === `${plot} ${series}`) {
      return;
    }
    this.counted = `${plot} ${series}`;
    const tag = (this.tagChoice.value = this.tags.includes(plot) ? plot : this.tags[0]);
    const entries = withNumber(this.entries, tag);
    const offered = groupings(entries, tag);
    const grouping = offered.find(({ id }) => id === series) ?? offered[0];
    this.seriesChoice.replaceChildren(
      ...offered.map(({ id, name }) => new Option(name, id, false, id === grouping.id)),
    );
    this.series = seriesOf(entries, tag, grouping);
    const isSplit = this.series.length > 1;
    setText("plot-column", tag);
    setText("series-column", grouping.name);
    byId("series-column", HTMLElement).hidden = !isSplit;
    const rows = this.series.flatMap(({ name, points }) =>
      points.map(({ label, boards, wins }) => {
        const cells = [...(isSplit ? [name] : []), label, grouped(boards), grouped(wins), percentage(wins, boards)];
        return element("tr", "", ...cells.map((text) => element("td", "", text)));
      }),
    );
    byId("plot-rows", HTMLElement).replaceChildren(...rows);
    const key = this.series.map(({ name }, index) => {
      const sample = shape("svg", { width: 28, height: 10 });
      sample.append(inSeriesStyle(index, this.series.length, shape("polyline", { points: "0,5 28,5" })));
      return element("li", "name", sample, name);
    });
    byId("plot-key", HTMLElement).replaceChildren(...(isSplit ? key : []));
    this.draw();
  }

  draw() {
    if (this.series.length > 0) {
      const picture = shape("svg", { width: "100%", height: PLOT.height });
      picture.append(...plotShapes(this.series, this.tagChoice.value, this.frame.clientWidth));
      this.frame.replaceChildren(picture);
    }
  }
}
