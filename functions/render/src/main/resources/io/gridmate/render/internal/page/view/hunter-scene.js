// How a hunter board looks: its strategy and explanation, or a game on it.
import { Explanation } from "../rules/explanation.js";
import { Grid, WALL_BELOW, WALL_RIGHT } from "../rules/grid.js";
import { HunterPosition } from "../rules/hunter.js";
import { counted } from "../rules/words.js";
import { flipWords, hunterAdvice, hunterReasons, hunterRules } from "./hunter-words.js";

/** @import { HunterRecord } from "../rules/record.js" */
/** @import { ColorName, Pieces, Point } from "./pieces.js" */
/** @import { KeyEntry, Place, Scene } from "./scenes.js" */

/** @type {[Point, Point]} */
const SIDE_BY_SIDE = [
  [0, 0],
  [1, 0],
];

/** @implements {Scene} */
export class HunterScene {
  gameName = "The hunter game";
  hasAxes = true;
  smallestCell = 0;
  isStale = false;
  layers = { pairs: true, starts: true, reasons: false };
  /** @type {HunterPosition | undefined} */
  position;
  /** @type {Explanation | undefined} */
  #explanation;

  /** @param {HunterRecord} record */
  constructor(record) {
    const grid = new Grid(record);
    this.record = record;
    this.grid = grid;
    this.rows = grid.rows;
    this.cols = grid.cols;
    this.length = grid.length;
    this.partners = grid.readPartners(record.partners);
    this.winning = grid.readTable(record.winningStarts, (symbol) => Number(symbol === "W"));
    this.forced = grid.readTable(record.explanation?.forced ?? [], (symbol) => Number(!".#".includes(symbol)));
    this.start = record.start ? grid.cellAt(record.start.row, record.start.col) : -1;
    this.startName = grid.token < 0 ? "winning start" : "winning move";
  }

  /** Worked out when it is first needed, which for a thumbnail is never. */
  get explanation() {
    return (this.#explanation ??= new Explanation(this.grid, this.partners));
  }

  get words() {
    const { record, grid, explanation } = this;
    const size = `${grid.rows}×${grid.cols}`;
    return {
      facts: [size, counted(record.freeCells, "free cell"), counted(record.winningStartCount, this.startName)],
      rules: hunterRules(grid),
      advice: hunterAdvice(grid, this.start),
      reasons: hunterReasons(record, explanation),
      flip: flipWords(record, explanation),
    };
  }

  get token() {
    return this.position?.token ?? this.grid.token;
  }

  get landmark() {
    return this.token >= 0 ? this.token : this.start;
  }

  get arrowsMoveToken() {
    return this.grid.hasSideSteps && this.token >= 0;
  }

  newPosition() {
    return (this.position = new HunterPosition(this.grid, this.partners, this.start));
  }

  /** @param {number} cell */
  describe(cell) {
    const { grid, position } = this;
    const name = grid.nameOf(cell);
    const walls = ["", " A wall is to its right.", " A wall is below it.", " Walls are to its right and below it."];
    const partner =
      this.partners[cell] < 0 ? "It has no partner." : `Its partner is ${grid.nameOf(this.partners[cell])}.`;
    if (grid.traps[cell]) {
      return `${name} is a trap.`;
    } else if (cell === this.token) {
      const steps = (position?.steps ?? grid.reach(cell).filter((near) => grid.isFree(near))).map((near) =>
        grid.nameOf(near),
      );
      return `${name} holds the token, which can go to ${steps.join(" or ") || "no cell"}.`;
    } else if (position) {
      return `${name} ${position.matching.has(cell) ? "is free" : "has been visited"}.`;
    }
    if (this.isStale) {
      return `${name} is free.`;
    }
    const role = this.explanation.isBottleneck(cell) ? "a bottleneck, and " : "";
    return `${name} is ${role}${this.winning[cell] ? "" : "not "}a ${this.startName}. ${partner}${walls[grid.walls[cell]]}`;
  }

  /** @param {number} cell */
  colorOf(cell) {
    if (this.grid.traps[cell]) {
      return "trap";
    } else if (cell === this.grid.token || this.position?.matching.taken[cell]) {
      return "start";
    }
    // Colouring whole dominoes keeps a winning region from shimmering as a checkerboard.
    return this.layers.starts && !this.isStale && (this.winning[cell] || this.winning[this.partners[cell]])
      ? "winning"
      : "down";
  }

  /** @type {(pieces: Pieces, cells: number[], at: Place) => void} */
  paint(pieces, cells, at) {
    const { grid, position } = this;
    const free = cells.filter((cell) => position?.matching.has(cell) ?? grid.isFree(cell));
    cells.forEach((cell) => pieces.floor(...at(cell)));
    cells.filter((cell) => grid.traps[cell]).forEach((cell) => pieces.square(...at(cell), "trap"));
    this.paintPairs(pieces, this.isStale ? [] : free, at);
    for (const cell of cells.filter((walled) => grid.walls[walled])) {
      pieces.walls(...at(cell), Boolean(grid.walls[cell] & WALL_RIGHT), Boolean(grid.walls[cell] & WALL_BELOW));
    }
    if (!position) {
      this.paintMarks(pieces, this.isStale ? [] : cells, at);
    } else if (position.token >= 0) {
      const path = [grid.token, ...position.moves].filter((cell) => cell >= 0).map(at);
      pieces.line(path, 0.16, "start");
      path.forEach(([x, y]) => pieces.disc(x, y, 0.16, "start"));
      position.steps.forEach((cell) => pieces.legalMove(...at(cell)));
    }
    if (this.token >= 0) {
      pieces.token(...at(this.token));
    }
  }

  /** @type {(pieces: Pieces, free: number[], at: Place) => void} */
  paintPairs(pieces, free, at) {
    const { grid, layers, position } = this;
    const partners = position?.matching.partners ?? this.partners;
    const explained = layers.reasons && !position;
    /** @type {(cell: number) => ColorName | undefined} */
    const tint = (cell) => {
      const why = explained ? this.explanation : undefined;
      return why?.isMissable(cell) ? "missable" : why?.isBottleneck(cell) ? "bottleneck" : undefined;
    };
    // While an edit waits for its analysis, a partner may have become a trap.
    const isPaired = (/** @type {number} */ cell) => layers.pairs && partners[cell] >= 0 && grid.isFree(partners[cell]);
    for (const cell of free) {
      const color = tint(cell);
      if (isPaired(cell) && grid.hasSideSteps) {
        const plain = position ? "faint" : at(cell)[1] === at(partners[cell])[1] ? "across" : "down";
        pieces.half(at(cell), at(partners[cell]), color ?? plain, explained && Boolean(this.forced[cell]));
      } else if (color) {
        pieces.slab(...at(cell), color);
      }
    }
    if (!grid.hasSideSteps) {
      pieces.links(
        free.filter(isPaired).map((cell) => [at(cell), at(partners[cell])]),
        position ? "faint" : "link",
      );
    }
  }

  /** @type {(pieces: Pieces, cells: number[], at: Place) => void} */
  paintMarks(pieces, cells, at) {
    const { layers } = this;
    for (const cell of cells) {
      const free = this.grid.isFree(cell);
      if (free && layers.starts && cell === this.start) {
        pieces.start(...at(cell));
      } else if (free && layers.starts && this.winning[cell]) {
        pieces.coin(...at(cell), 0.2);
      } else if (free && layers.reasons && this.explanation.isBottleneck(cell)) {
        pieces.diamond(...at(cell));
      }
      if (layers.reasons && this.explanation.flip.has(cell)) {
        pieces.dashes(...at(cell));
      }
    }
  }

  /** @returns {KeyEntry[]} */
  get key() {
    const { grid, layers, position } = this;
    const starts = layers.starts && !position && this.start >= 0;
    const explained = layers.reasons && !position;
    const has = (/** @type {"missable" | "bottlenecks"} */ kind) =>
      explained && this.explanation.regions.some((region) => region[kind] > 0);
    /** @type {[shown: boolean, ...KeyEntry][]} */
    const entries = [
      [true, "trap", 1, (pieces) => pieces.square(0, 0, "trap")],
      [grid.hasWalls, "wall", 1, (pieces) => pieces.walls(-0.5, 0, true, false)],
      [layers.pairs && grid.hasSideSteps, "domino", 2, (pieces) => pieces.domino(position ? "faint" : "across", false)],
      [
        layers.pairs && !grid.hasSideSteps,
        "partners",
        2,
        (pieces) => pieces.links([SIDE_BY_SIDE], position ? "faint" : "link"),
      ],
      [
        layers.pairs && explained && this.forced.includes(1),
        "forced domino",
        2,
        (pieces) => pieces.domino("across", true),
      ],
      [starts, this.startName, 1, (pieces) => pieces.coin(0, 0, 0.3)],
      [starts, "suggested opening", 1, (pieces) => pieces.start(0, 0)],
      [
        has("missable"),
        `missable: left out by some largest set of ${grid.hasSideSteps ? "dominoes" : "pairs"}`,
        1,
        (pieces) => pieces.slab(0, 0, "missable"),
      ],
      [
        has("bottlenecks"),
        "bottleneck: a missable cell's neighbour",
        1,
        (pieces) => (pieces.slab(0, 0, "bottleneck"), pieces.diamond(0, 0)),
      ],
      [
        explained && this.explanation.flip.size > 0,
        "trap these to flip the verdict",
        1,
        (pieces) => pieces.dashes(0, 0),
      ],
      [this.token >= 0, "token", 1, (pieces) => pieces.token(0, 0)],
      [Boolean(position), "legal move", 1, (pieces) => pieces.legalMove(0, 0)],
      [Boolean(position), "visited", 1, (pieces) => pieces.disc(0, 0, 0.22, "start")],
    ];
    return entries.filter(([shown]) => shown).map(([, ...entry]) => entry);
  }
}
