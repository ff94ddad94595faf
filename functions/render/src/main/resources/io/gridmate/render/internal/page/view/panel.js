// A solved board as both pages show it: the verdict, the drawing, the reasons, and a game on either side.
import { Game } from "../rules/game.js";
import { byId, element, onClick, setText, setUsable } from "./dom.js";
import { Stage } from "./stage.js";

/** @import { Turn } from "../rules/game.js" */
/** @import { Scene } from "./scenes.js" */
/** @import { Brush } from "./stage.js" */

const MOVES_LISTED = 40;
const PLAY_BUTTONS = ["play-first", "play-second"];

export class Panel {
  /** @type {Game<unknown> | undefined} */
  game;

  /**
   * @param {Scene} scene
   * @param {() => Brush | undefined} brush gives the brush of the moment, on a page that edits
   */
  constructor(scene, brush = () => undefined) {
    this.stage = new Stage(scene, this, brush);
    PLAY_BUTTONS.forEach((id, side) => onClick(id, () => this.play(side)));
    onClick("undo", () => this.undo());
    onClick("restart", () => this.play(this.game?.userSide ?? 0));
    onClick("stop", () => this.stop());
    byId("layers", HTMLElement).addEventListener("change", () => this.update());
  }

  get scene() {
    return this.stage.scene;
  }

  /**
   * @param {Scene} scene
   * @param {"same" | "new"} board whether this is the board in view after an edit, so that the view stays where it is
   */
  show(scene, board) {
    const { rows, cols, length } = this.scene;
    this.game = undefined;
    this.stage.scene = scene;
    if (board === "new" || scene.rows !== rows || scene.cols !== cols || scene.length !== length) {
      this.stage.reset();
    }
    const { play } = scene.record;
    const { facts, rules, reasons, flip } = scene.words;
    setText("verdict", `The ${play} player wins`);
    byId("verdict", HTMLElement).className = `verdict ${play}`;
    setText("facts", [scene.gameName, ...facts].join(" · "));
    setText("rules", rules);
    setText("flip", flip);
    byId("reasons", HTMLElement).replaceChildren(...reasons.map((reason) => element("p", "", reason)));
    for (const id of PLAY_BUTTONS) {
      const wins = id === `play-${play}`;
      byId(id, HTMLElement).classList.toggle("primary", wins);
      setText(`${id}-side`, wins ? "the winning side" : "the losing side");
    }
    this.update();
  }

  /** @param {number} side 0 moves first, and 1 second */
  play(side) {
    const { scene, stage } = this;
    this.game = new Game(scene.newPosition(), side);
    stage.zoomForPlay();
    stage.cursor = Math.max(0, stage.cursor < 0 ? scene.landmark : stage.cursor);
    this.update();
    byId("status", HTMLElement).scrollIntoView({ block: "nearest" });
    stage.canvas.focus();
  }

  stop() {
    const button = byId(PLAY_BUTTONS[this.game?.userSide ?? 0], HTMLElement);
    this.game = this.scene.position = undefined;
    this.stage.cursor = -1;
    this.update();
    button.focus();
  }

  undo() {
    this.game?.undo();
    this.update();
  }

  /** @param {number} cell */
  choose(cell) {
    if (!this.game || this.game.outcome) {
      this.stage.pointAt(cell);
    } else {
      this.game.choose(cell);
      this.stage.cursor = cell;
      this.update();
    }
  }

  update() {
    const { game, scene, stage } = this;
    document.body.classList.toggle("playing", Boolean(game));
    document.querySelectorAll("fieldset").forEach((editing) => (editing.disabled = Boolean(game)));
    byId("layers", HTMLElement).hidden = !scene.layers;
    const layers = scene.layers ?? {};
    Object.keys(layers).forEach((layer) => (layers[layer] = byId(`show-${layer}`, HTMLInputElement).checked));
    setUsable(byId("undo", HTMLElement), game?.canUndo ?? false);
    setText("status", game?.status ?? scene.words.advice);
    byId("stage", HTMLElement).dataset.outcome = game?.outcome ?? "";
    setText("outcome", game?.outcome === "won" ? "You win!" : "Gridmate wins");
    if (game) {
      const outlook = game.outcome ? "" : ` With best play from here, you ${game.userWins ? "win" : "lose"}.`;
      setText("side", `You are ${game.position.sides[game.userSide]}.${outlook}`);
      const skipped = Math.max(0, game.turns.length - MOVES_LISTED);
      const items = game.turns.slice(skipped).map((turn, offset) => turnItem(turn, skipped + offset + 1));
      byId("moves", HTMLElement).replaceChildren(...items);
      stage.pointAt(scene.token >= 0 ? scene.token : stage.cursor);
    } else {
      stage.paint();
    }
  }
}

/** @type {(turn: Turn, number: number) => HTMLElement} */
function turnItem({ byUser, move, rating }, number) {
  return element("li", rating, `${number}. ${byUser ? "You" : "Gridmate"} ${move} `, element("b", "", rating));
}
