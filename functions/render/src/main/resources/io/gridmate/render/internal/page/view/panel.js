// A solved board as both pages show it: the verdict, the drawing, the reasons, and a game on either side.
import { Game, SIDES } from "../rules/game.js";
import { counted } from "../rules/words.js";
import { byId, element, onClick, setText, setUsable } from "./dom.js";
import { onSingleClick } from "./gestures.js";
import { Stage } from "./stage.js";

/** @import { Turn } from "../rules/game.js" */
/** @import { Remember } from "./address.js" */
/** @import { Scene } from "./scenes.js" */
/** @import { Brush } from "./stage.js" */

/**
 * The part of a page's state that the panel shows.
 * @typedef {object} Shown
 * @property {string} board tells the page's boards apart
 * @property {string} game as the address holds it, or empty
 * @property {boolean} waiting whether the scene may differ from what its record is about
 */

/** Marks outlast an edit by this long, so that they do not blink when the answer is quick. */
const GRACE_MILLIS = 120;

export class Panel {
  /** @type {Shown} */
  shown = { board: "", game: "", waiting: false };
  /** @type {Game<unknown> | undefined} */
  game;
  /** @type {Map<string, { text: string, moves: number }>} by board, the games that were left without Stop */
  unfinished = new Map();
  waitingSince = 0;

  /**
   * @param {Scene} scene
   * @param {{ play: (game: string, remember: Remember) => void }} page takes a game into its state, and shows that
   * @param {() => Brush | undefined} brush gives the brush of the moment, on a page that edits
   */
  constructor(scene, page, brush = () => undefined) {
    this.page = page;
    this.stage = new Stage(scene, this, brush);
    SIDES.forEach((side) => onSingleClick(`play-${side}`, () => this.begin(side, "step")));
    onSingleClick("resume", () => this.begin(this.unfinished.get(this.shown.board)?.text ?? "", "step"));
    onSingleClick("restart", () => this.begin(SIDES[this.game?.userSide ?? 0], "replace"));
    onSingleClick("stop", () => this.stop());
    onClick("undo", () => this.undo());
    byId("layers", HTMLElement).addEventListener("change", () => this.update());
    this.showWords();
  }

  get scene() {
    return this.stage.scene;
  }

  /**
   * @param {Scene} scene
   * @param {"same" | "new"} framing whether the view stays where it is, as it does after an edit
   * @param {Shown} shown
   */
  show(scene, framing, shown) {
    const { stage, scene: before } = this;
    if (scene !== before) {
      stage.scene = scene;
      this.showWords();
      if (
        framing === "new" ||
        scene.rows !== before.rows ||
        scene.cols !== before.cols ||
        scene.length !== before.length
      ) {
        stage.reset();
      }
    }
    if (scene !== before || shown.game !== (this.game?.text ?? "")) {
      stage.cursor = this.game ? -1 : stage.cursor;
      scene.position = undefined;
      this.game = Game.fromText(shown.game, scene.length, () => scene.newPosition());
      if (this.game) {
        stage.zoomForPlay();
        stage.cursor = Math.max(0, stage.cursor < 0 ? scene.landmark : stage.cursor);
      }
    }
    if (this.game?.canUndo && !this.game.outcome) {
      this.unfinished.set(shown.board, { text: this.game.text, moves: this.game.turns.length });
    } else if (this.game) {
      this.unfinished.delete(shown.board);
    }
    if (shown.waiting && !this.shown.waiting) {
      this.waitingSince = performance.now();
      setTimeout(() => this.shown.waiting && this.update(), GRACE_MILLIS + 10);
    }
    this.shown = shown;
    this.update();
  }

  showWords() {
    const { gameName, record, words } = this.scene;
    setText("facts", [gameName, ...words.facts].join(" · "));
    setText("rules", words.rules);
    setText("flip", words.flip);
    byId("reasons", HTMLElement).replaceChildren(...words.reasons.map((reason) => element("p", "", reason)));
    for (const side of SIDES) {
      byId(`play-${side}`, HTMLElement).classList.toggle("primary", side === record.play);
      setText(`play-${side}-side`, side === record.play ? "the winning side" : "the losing side");
    }
  }

  /** @type {(game: string, remember: Remember) => void} */
  begin(game, remember) {
    if (!this.shown.waiting) {
      this.page.play(game, remember);
      byId("status", HTMLElement).scrollIntoView({ block: "nearest" });
      this.stage.canvas.focus();
    }
  }

  stop() {
    const button = byId(`play-${SIDES[this.game?.userSide ?? 0]}`, HTMLElement);
    this.unfinished.delete(this.shown.board);
    this.page.play("", "step");
    button.focus();
  }

  undo() {
    if (this.game) {
      this.game.undo();
      this.page.play(this.game.text, "replace");
    }
  }

  /** @param {number} cell */
  choose(cell) {
    if (!this.game || this.game.outcome) {
      this.stage.pointAt(cell);
    } else {
      this.game.choose(cell);
      this.stage.cursor = cell;
      this.page.play(this.game.text, "replace");
    }
  }

  /** The largest text and its style. It is about the game while there is one. */
  get headline() {
    const { game, scene } = this;
    if (this.shown.waiting) {
      return ["Analyzing…", "pending"];
    } else if (!game) {
      return [`The ${scene.record.play} player wins`, `verdict ${scene.record.play}`];
    } else if (game.outcome) {
      return [game.userWins ? "You win!" : "Gridmate wins", game.outcome];
    }
    return [`With best play, you ${game.userWins ? "win" : "lose"}`, ""];
  }

  update() {
    const { game, scene, stage, shown, headline } = this;
    document.body.classList.toggle("playing", Boolean(game));
    document.body.classList.toggle("waiting", shown.waiting);
    document.querySelectorAll("fieldset").forEach((editing) => (editing.disabled = Boolean(game)));
    document.querySelectorAll("button.needs-verdict").forEach((button) => setUsable(button, !shown.waiting));
    setText("verdict", headline[0]);
    byId("verdict", HTMLElement).className = headline[1];
    byId("layers", HTMLElement).hidden = !scene.layers;
    const layers = scene.layers ?? {};
    Object.keys(layers).forEach((layer) => (layers[layer] = byId(`show-${layer}`, HTMLInputElement).checked));
    scene.isStale = shown.waiting && performance.now() - this.waitingSince > GRACE_MILLIS;
    const left = this.unfinished.get(shown.board);
    byId("resume", HTMLElement).hidden = !left;
    setText("resume-moves", left ? `after ${counted(left.moves, "move")}` : "");
    setUsable(byId("undo", HTMLElement), game?.canUndo ?? false);
    if (game || !shown.waiting || scene.isStale) {
      setText("status", game?.status ?? (shown.waiting ? "Waiting for the server…" : scene.words.advice));
    }
    byId("stage", HTMLElement).dataset.outcome = game?.outcome ?? "";
    if (game) {
      setText("side", `You are ${game.position.sides[game.userSide]}. ${game.lesson}`.trim());
      byId("moves", HTMLElement).replaceChildren(...game.turns.map(turnItem));
      stage.pointAt(scene.token >= 0 ? scene.token : stage.cursor);
    } else {
      stage.paint();
    }
  }
}

/** @type {(turn: Turn, index: number) => HTMLElement} */
function turnItem({ byUser, move, rating }, index) {
  return element("li", rating, `${index + 1}. ${byUser ? "You" : "Gridmate"} ${move} `, element("b", "", rating));
}
