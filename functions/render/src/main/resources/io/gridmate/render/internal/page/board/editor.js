// The board being edited. Every change goes to the server as a board, and the record that comes back is shown.
import { grouped } from "../rules/words.js";
import { byId, onClick, setText } from "../view/dom.js";
import { HunterScene } from "../view/hunter-scene.js";
import { Panel } from "../view/panel.js";
import { sceneOf } from "../view/scenes.js";
import { writeAddress } from "./address.js";
import { jsonBoard, shapeOf } from "./draft.js";
import { Server } from "./server.js";
import { ShapeForm } from "./shape-form.js";
import { Toolbar } from "./toolbar.js";

/** @import { Grid } from "../rules/grid.js" */
/** @import { RejectedRecord, SolvedRecord } from "../rules/record.js" */
/** @import { CoinsScene } from "../view/coins-scene.js" */
/** @import { Remember } from "./address.js" */

/** Any board of this size fits in an address that browsers accept. */
const MOST_CELLS = 1024 * 1024;
const TOO_LARGE = `This page takes boards of up to ${grouped(MOST_CELLS)} cells. Use gridmate analyze for larger ones.`;

export class Editor {
  server = new Server();
  toolbar = new Toolbar(this);
  form = new ShapeForm(() => this.submit("step"));
  /** @type {HunterScene | CoinsScene | undefined} */
  scene;
  /** @type {Panel | undefined} */
  panel;

  constructor() {
    onClick("dismiss", () => setText("problem", ""));
    onClick("apply-flip", () => this.applyFlip());
  }

  repaint() {
    this.panel?.stage.paint();
  }

  /** @param {(grid: Grid) => void} edit */
  editGrid(edit) {
    if (this.scene instanceof HunterScene) {
      edit(this.scene.grid);
      this.submit("step");
    }
  }

  applyFlip() {
    if (this.scene instanceof HunterScene) {
      const { flip } = this.scene.explanation;
      this.editGrid((grid) => flip.forEach((cell) => (grid.traps[cell] = 1)));
    }
  }

  /**
   * Draws the edited board at once, and has it analyzed in the size and with the steps that the form states.
   * @param {Remember} remember
   */
  submit(remember) {
    const { shape } = this.form;
    if (![shape.rows, shape.cols].every((count) => Number.isInteger(count) && count >= 1)) {
      this.refuse("A size must be a whole number, 1 or more.");
    } else if (shape.rows * shape.cols > MOST_CELLS) {
      this.refuse(TOO_LARGE);
    } else if (this.scene) {
      this.repaint();
      this.server.ask({
        file: jsonBoard(this.scene, shape),
        answered: ([record]) => this.accept(record, "same", remember),
        failed: (message) => this.refuse(message),
      });
    }
  }

  /**
   * Shows a record, or throws the reason why it cannot be shown.
   * @type {(record: SolvedRecord | RejectedRecord, board: "same" | "new", remember: Remember) => Promise<void>}
   */
  async accept(record, board, remember) {
    if (record.status === "rejected") {
      throw new Error(`The board was rejected: ${record.error.message}`);
    } else if ((record.game === "hunter" ? record.rows * record.cols : record.cells.length) > MOST_CELLS) {
      throw new Error(TOO_LARGE);
    }
    setText("problem", "");
    const scene = this.show(record, board);
    await writeAddress(remember === "none" ? "" : jsonBoard(scene), remember);
  }

  /**
   * Goes back to the last board that was analyzed, so that the verdict in view is always that of the board in view.
   * @param {string} message
   */
  refuse(message) {
    setText("problem", message);
    if (this.scene) {
      this.show(this.scene.record, "same");
    }
  }

  /** @type {(record: SolvedRecord, board: "same" | "new") => HunterScene | CoinsScene} */
  show(record, board) {
    const scene = (this.scene = sceneOf(record));
    const isHunter = scene instanceof HunterScene;
    document.body.classList.toggle("coins", !isHunter);
    setText("title", record.name ?? "Your board");
    setText("note", (record.warnings ?? []).map(({ code, message }) => `Warning ${code}: ${message}`).join("\n"));
    byId("apply-flip", HTMLElement).hidden = !scene.words.flip;
    this.form.show(shapeOf(scene), isHunter);
    this.toolbar.update();
    this.panel ??= new Panel(scene, () => this.toolbar.brush);
    this.panel.show(scene, board);
    return scene;
  }
}
