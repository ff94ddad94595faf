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
  "line",
  "missable",
  "bottleneck",
  "wall",
  "link",
  "flip",
  "faint",
]);

/** @typedef {typeof COLOR_NAMES[number]} ColorName */

/** @typedef {[x: number, y: number]} Point */

/** The stylesheet's colours of the moment, each as #rrggbb. */
function readColors() {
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

  /** @type {(x: number, y: number) => void} */
  floor(x, y) {
    this.square(x, y, "line");
    this.pen.fillStyle = this.colors.floor;
    this.pen.fillRect(x + 0.015, y + 0.015, 0.97, 0.97);
  }

  /** @type {(x: number, y: number, color: ColorName) => void} */
  slab(x, y, color) {
    this.pen.fillStyle = this.colors[color];
    this.pen.beginPath();
    this.pen.roundRect(x + 0.09, y + 0.09, 0.82, 0.82, 0.2);
    this.pen.fill();
  }

  /**
   * Half a domino, open towards its partner. A forced one has a heavy outline.
   * @type {(cell: Point, partner: Point, color: ColorName, forced: boolean) => void}
   */
  half([x, y], [partnerX, partnerY], color, forced) {
    const { pen } = this;
    const [right, down] = [partnerX - x, partnerY - y];
    pen.save();
    pen.transform(right, down, -down, right, x + 0.5, y + 0.5);
    pen.beginPath();
    pen.moveTo(0.52, -0.41);
    pen.arcTo(-0.41, -0.41, -0.41, 0.41, 0.2);
    pen.arcTo(-0.41, 0.41, 0.52, 0.41, 0.2);
    pen.lineTo(0.52, 0.41);
    pen.fillStyle = this.colors[color];
    pen.fill();
    pen.globalAlpha = forced ? 1 : 0.35;
    Object.assign(pen, { strokeStyle: this.colors.link, lineWidth: forced ? 0.06 : 0.02, lineCap: "butt" }).stroke();
    pen.restore();
  }

  /** @type {(color: ColorName, forced: boolean) => void} */
  domino(color, forced) {
    this.half([0, 0], [1, 0], color, forced);
    this.half([1, 0], [0, 0], color, forced);
  }

  /**
   * Joins partners that are not side by side.
   * @type {(pairs: [Point, Point][], color: ColorName) => void}
   */
  links(pairs, color) {
    for (const [rim, fill] of /** @type {const} */ ([
      [0.025, "card"],
      [0, color],
    ])) {
      pairs.forEach((pair) => this.line(pair, 0.07 + 2 * rim, fill));
      pairs.flat().forEach(([x, y]) => this.disc(x, y, 0.11 + rim, fill));
    }
  }

  /** @type {(x: number, y: number, right: boolean, below: boolean) => void} */
  walls(x, y, right, below) {
    const corners = [right && [x + 0.5, y - 0.5], [x + 0.5, y + 0.5], below && [x - 0.5, y + 0.5]];
    this.line(
      corners.filter((corner) => corner !== false),
      0.13,
      "wall",
    );
  }

  /** @type {(x: number, y: number) => void} */
  diamond(x, y) {
    this.trace(
      [0, 1, 2, 3].map((turn) => [
        x + 0.15 * Math.sin((turn * Math.PI) / 2),
        y + 0.15 * Math.cos((turn * Math.PI) / 2),
      ]),
    );
    this.pen.fillStyle = this.colors.outline;
    this.pen.fill();
  }

  /**
   * A dashed frame, on a cell whose change would flip the verdict.
   * @type {(x: number, y: number) => void}
   */
  dashes(x, y) {
    this.pen.save();
    this.pen.setLineDash([0.3, 0.15]);
    this.pen.lineDashOffset = 0.15;
    this.frame(x, y, "flip");
    this.pen.restore();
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
    this.coin(x, y, 0.36);
    const points = Array.from({ length: 10 }, (_, point) => {
      const reach = point % 2 === 0 ? 0.25 : 0.11;
      return [x + reach * Math.sin((point * Math.PI) / 5), y - reach * Math.cos((point * Math.PI) / 5)];
    });
    this.trace(points);
    this.pen.fillStyle = this.colors.outline;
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
    this.pen.fillStyle = this.colors.card;
    this.pen.fillRect(x + 0.34, y + 0.465, 0.32, 0.07);
    this.pen.fillRect(x + 0.465, y + 0.34, 0.07, 0.32);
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

  /**
   * Colours the canvas pixel by pixel, so the cost does not depend on the board. Winning areas are hatched too.
   * @param {(x: number, y: number) => ColorName | undefined} colorAt from CSS pixels
   */
  pixels(colorAt) {
    const { pen, colors } = this;
    const image = pen.createImageData(pen.canvas.width, pen.canvas.height);
    const pixels = new DataView(image.data.buffer);
    const rgba = new Map(Object.entries(colors).map(([name, hex]) => [name, parseInt(`${hex.slice(1)}ff`, 16)]));
    const [ratio, { width, height }] = [devicePixelRatio, image];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const color = colorAt((x + 0.5) / ratio, (y + 0.5) / ratio);
        if (color) {
          const hatched = color === "winning" && ((x + y) / ratio) % 6 < 1.5;
          pixels.setUint32(4 * (y * width + x), rgba.get(hatched ? "hatch" : color) ?? 0);
        }
      }
    }
    pen.putImageData(image, 0, 0);
  }

  /** @param {number[][]} cells each [x, y] */
  trace(cells) {
    this.pen.beginPath();
    cells.forEach(([x, y]) => this.pen.lineTo(x + 0.5, y + 0.5));
  }
}
