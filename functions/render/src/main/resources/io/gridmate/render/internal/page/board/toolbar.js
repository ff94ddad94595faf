// The chosen tool, and the brush that it makes of the pointer and the keys.
import { byId, onClick, setText } from "../view/dom.js";
import { HunterScene } from "../view/hunter-scene.js";
import { TOOLS } from "./tools.js";

/** @import { Grid } from "../rules/grid.js" */
/** @import { CoinsScene } from "../view/coins-scene.js" */
/** @import { Point } from "../view/pieces.js" */
/** @import { Brush } from "../view/stage.js" */
/** @import { Editor } from "./editor.js" */
/** @import { ShapeForm } from "./shape-form.js" */
/** @import { Stroke, Tool } from "./tools.js" */

/** A drag is followed in steps this short, in cells, so that a quick one skips nothing. */
const STROKE_STEP = 0.25;

export class Toolbar {
  buttons = [...byId("tools", HTMLElement).querySelectorAll("button")].filter((button) => button.value);
  chosen = "cells";
  /** @type {Stroke | undefined} */
  stroke;

  /**
   * @param {Editor} editor
   * @param {ShapeForm} form
   */
  constructor(editor, form) {
    this.form = form;
    this.editor = editor;
    for (const button of this.buttons) {
      button.addEventListener("click", () => {
        this.chosen = button.value;
        editor.set({});
      });
    }
    onClick("clear", () => this.editGrid((grid) => grid.clear()));
  }

  /** The scene, unless it is only left in view while another board is on its way. */
  get editable() {
    return this.editor.state.record && this.editor.state.scene;
  }

  /** @param {(grid: Grid, scene: HunterScene) => void} edit */
  editGrid(edit) {
    if (this.editable instanceof HunterScene) {
      edit(this.editable.grid, this.editable);
      this.editor.submit(this.form.shape, "finished");
    }
  }

  applyFlip() {
    this.editGrid((grid, { explanation }) => explanation.flip.forEach((cell) => (grid.traps[cell] = 1)));
  }

  /** Offers only the tools that the board in view can take. */
  update() {
    const { scene } = this.editor.state;
    const isHunter = scene instanceof HunterScene;
    const offered = ["cells", "look", isHunter && "token", isHunter && scene.grid.hasSideSteps && "walls"];
    this.chosen = offered.includes(this.chosen) ? this.chosen : "cells";
    for (const button of this.buttons) {
      button.ariaPressed = String(button.value === this.chosen);
      button.disabled = !offered.includes(button.value);
      button.title = button.disabled ? "Walls need side steps" : "";
    }
    const tool = TOOLS[this.chosen];
    const hint = isHunter ? tool?.hint : tool && "Click a cell to change its letter.";
    setText("hint", hint ?? "Click a cell to read about it, and drag to move the view.");
    setText("tool-cells", isHunter ? "Traps" : "Letters");
  }

  /** @returns {Brush | undefined} */
  get brush() {
    const scene = this.editable;
    const tool = TOOLS[this.chosen];
    return scene && tool && (scene instanceof HunterScene ? this.gridBrush(scene, tool) : this.letterBrush(scene));
  }

  /** @type {(scene: HunterScene, tool: Tool) => Brush} */
  gridBrush({ grid }, tool) {
    return {
      press: (cell, point) => this.editGrid(() => tool.press(grid, cell, point)),
      drag: (from, to) => {
        const stroke = (this.stroke ??= tool.beginStroke(grid, from));
        if (pointsAlong(from, to).filter((point) => stroke(grid, point)).length > 0) {
          this.editor.submit(this.form.shape, "unfinished");
        }
      },
      endDrag: () => {
        if (this.stroke) {
          this.stroke = undefined;
          this.editor.submit(this.form.shape, "finished");
        }
      },
      cancelDrag: () => {
        if (this.stroke) {
          this.stroke = undefined;
          this.editor.revert();
        }
      },
    };
  }

  /** @type {(scene: CoinsScene) => Brush} */
  letterBrush(scene) {
    return {
      press: (cell) => {
        scene.cells =
          scene.cells.slice(0, cell) + (scene.cells[cell] === "A" ? "B" : "A") + scene.cells.slice(cell + 1);
        this.editor.submit(this.form.shape, "finished");
      },
    };
  }
}

/** @type {(from: Point, to: Point) => Point[]} */
function pointsAlong([fromX, fromY], [toX, toY]) {
  const steps = Math.max(1, Math.ceil(Math.hypot(toX - fromX, toY - fromY) / STROKE_STEP));
  return Array.from({ length: steps + 1 }, (_, step) => [
    fromX + ((toX - fromX) * step) / steps,
    fromY + ((toY - fromY) * step) / steps,
  ]);
}
