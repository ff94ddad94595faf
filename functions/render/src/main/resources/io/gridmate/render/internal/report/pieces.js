// The shapes that stand on a board. One unit is one cell, and a shape is placed by its cell's top left corner.

const COLOR_NAMES = /** @type {const} */ ([
  "card",
  "ink",
  "soft",
  "accent",
  "floor",
  "trap",
  "across",
  "down",
  "winning",
  "hatch",
  "outline",
  "start",
]);

/** @typedef {typeof COLOR_NAMES[number]} ColorName */

/** The stylesheet's colours of the moment, each as #rrggbb. */
export function readColors() {
  const style = getComputedStyle(document.documentElement);
  const colors = COLOR_NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Record<ColorName, string>} */ (Object.fromEntries(colors));
}

/**
 * Clears a canvas and gives it this size in CSS pixels, at the screen's own resolution.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function penFor(canvas, width, height) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

export class Pieces {
  colors = readColors();

  /** @param {CanvasRenderingContext2D} pen */
  constructor(pen) {
    this.pen = pen;
  }

  /** @type {(x: number, y: number, color: ColorName) => void} */
  square(x, y, color) {
    this.pen.fillStyle = this.colors[color];
    this.pen.fillRect(x - 0.01, y - 0.01, 1.02, 1.02); // Overlapping hides the seams between neighbours.
  }

  /** @type {(x: number, y: number, cols: number, rows: number, color: ColorName) => void} */
  slab(x, y, cols, rows, color) {
    this.pen.fillStyle = this.colors[color];
    this.pen.beginPath();
    this.pen.roundRect(x + 0.08, y + 0.08, cols - 0.16, rows - 0.16, 0.22);
    this.pen.fill();
  }

  /** @type {(x: number, y: number, radius: number, color: ColorName) => void} */
  disc(x, y, radius, color) {
    this.pen.fillStyle = this.colors[color];
    this.pen.beginPath();
    this.pen.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
    this.pen.fill();
  }

  /** @type {(x: number, y: number, radius: number) => void} */
  coin(x, y, radius) {
    this.disc(x, y, radius, "outline");
    this.disc(x, y, radius - 0.04, "winning");
  }

  /** @type {(x: number, y: number) => void} */
  start(x, y) {
    this.disc(x, y, 0.43, "start");
    const points = Array.from({ length: 10 }, (_, point) => {
      const reach = point % 2 === 0 ? 0.3 : 0.13;
      return [x + reach * Math.sin((point * Math.PI) / 5), y - reach * Math.cos((point * Math.PI) / 5)];
    });
    this.trace(points);
    this.pen.fillStyle = "#ffffff";
    this.pen.fill();
  }

  /** @type {(x: number, y: number) => void} */
  token(x, y) {
    this.disc(x, y, 0.4, "card");
    this.disc(x, y, 0.34, "start");
    this.disc(x, y, 0.1, "card");
  }

  /** @type {(x: number, y: number) => void} */
  legalMove(x, y) {
    this.disc(x, y, 0.3, "accent");
    this.line(
      [
        [x - 0.14, y],
        [x + 0.14, y],
      ],
      0.07,
      "card",
    );
    this.line(
      [
        [x, y - 0.14],
        [x, y + 0.14],
      ],
      0.07,
      "card",
    );
  }

  /** @type {(cells: number[][], width: number, color: ColorName) => void} */
  line(cells, width, color) {
    this.trace(cells);
    Object.assign(this.pen, { strokeStyle: this.colors[color], lineWidth: width, lineCap: "round", lineJoin: "round" });
    this.pen.stroke();
  }

  /** @type {(x: number, y: number, color: ColorName) => void} */
  frame(x, y, color) {
    for (const [width, stroke] of /** @type {const} */ ([
      [0.12, "card"],
      [0.07, color],
    ])) {
      Object.assign(this.pen, { strokeStyle: this.colors[stroke], lineWidth: width, lineJoin: "round" });
      this.pen.strokeRect(x + 0.05, y + 0.05, 0.9, 0.9);
    }
  }

  /** @type {(centreX: number, centreY: number, radius: number, color: ColorName) => void} */
  ring(centreX, centreY, radius, color) {
    this.pen.beginPath();
    this.pen.arc(centreX, centreY, radius, 0, 2 * Math.PI);
    Object.assign(this.pen, { strokeStyle: this.colors.card, lineWidth: 0.6 * radius }).stroke();
    Object.assign(this.pen, { strokeStyle: this.colors[color], lineWidth: 0.3 * radius }).stroke();
  }

  /** @type {(text: string, centreX: number, centreY: number, size: number, color: ColorName) => void} */
  text(text, centreX, centreY, size, color) {
    this.pen.save();
    this.pen.translate(centreX, centreY);
    this.pen.scale(size / 20, size / 20); // Browsers round tiny font sizes up.
    Object.assign(this.pen, { font: "600 20px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    this.pen.fillStyle = this.colors[color];
    this.pen.fillText(text, 0, 0);
    this.pen.restore();
  }

  /** @param {number[][]} cells each [x, y] */
  trace(cells) {
    this.pen.beginPath();
    cells.forEach(([x, y]) => this.pen.lineTo(x + 0.5, y + 0.5));
  }
}
