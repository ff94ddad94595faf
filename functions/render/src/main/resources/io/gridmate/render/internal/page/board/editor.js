// The analysis board's one state, and the changes to it. The address and all that is in view are derived from it.
import { readAddress, writeAddress } from "../view/address.js";
import { HunterScene } from "../view/hunter-scene.js";
import { pack, packedFile } from "../view/packing.js";
import { sceneOf } from "../view/scenes.js";
import { jsonBoard, keepsToken, objectionTo, sizeOf } from "./draft.js";
import { SAMPLES } from "./samples.js";
import { Questions, fetchRecords } from "./server.js";

/** @import { SolvedRecord } from "../rules/record.js" */
/** @import { Remember } from "../view/address.js" */
/** @import { CoinsScene } from "../view/coins-scene.js" */
/** @import { Shape } from "./draft.js" */
/** @import { OpenFile } from "./opening.js" */
/** @import { Question } from "./server.js" */

/** @typedef {{ message: string, actions: [label: string, act: () => void][] }} Notice */
/** @typedef {{ board: string, record: SolvedRecord }} Analysis */

/**
 * @typedef {object} State
 * @property {string} board the board file, packed, as the address holds it
 * @property {string} game the game on that board, as the address holds it
 * @property {SolvedRecord | undefined} record the server's analysis of that board and of no other, once it has come
 * @property {HunterScene | CoinsScene | undefined} scene what is drawn: that board, or an edit of it
 * @property {boolean} waiting for the server. The scene may then differ from its record, so no verdict is shown
 * @property {OpenFile | undefined} file the file that was opened last
 * @property {Notice | undefined} notice
 */

/** @typedef {"same" | "new"} Framing whether the view stays where it is, as it does after an edit */

/** @type {(file: Blob | string) => Promise<SolvedRecord | string>} the record, or why the page cannot show one */
async function solve(file) {
  const [record] = await fetchRecords(file, { explain: "true" });
  return record.status === "rejected"
    ? `The board was rejected: ${record.error.message}`
    : objectionTo(sizeOf(record)) || record;
}

/** @type {(json: string) => Promise<Analysis>} */
export async function analyze(json) {
  const [record, board] = await Promise.all([solve(json), pack(json)]);
  if (typeof record === "string") {
    throw new Error(record);
  }
  return { board, record };
}

export class Editor {
  /** @type {State} */
  state = {
    board: "",
    game: "",
    record: undefined,
    scene: undefined,
    waiting: true,
    file: undefined,
    notice: undefined,
  };
  questions = new Questions((message) => this.refuse(message));

  /** @param {(state: State, framing: Framing) => void} render */
  constructor(render) {
    this.render = render;
  }

  /** @type {(changes: Partial<State>, remember?: Remember, framing?: Framing) => void} */
  set(changes, remember, framing = "same") {
    const before = this.state;
    const { board, game } = (this.state = { ...before, ...changes });
    if (remember) {
      // An entry notes how far back the board before it lies, since games have entries too.
      writeAddress({ board, game }, remember, board === before.board ? history.state && history.state + 1 : 1);
    }
    this.render(this.state, framing);
  }

  /** @param {Question} question */
  ask(question) {
    this.set({ waiting: true });
    this.questions.ask(question);
  }

  /** @type {(analysis: Analysis, framing: Framing, changes?: Partial<State>, remember?: Remember) => void} */
  accept(analysis, framing, changes, remember = "step") {
    const scene = sceneOf(analysis.record);
    this.set({ ...analysis, scene, game: "", waiting: false, notice: undefined, ...changes }, remember, framing);
  }

  /**
   * Drops what is not analyzed yet, which leaves the board that the address holds.
   * @param {Partial<State>} [changes]
   */
  revert(changes) {
    const { record } = this.state;
    this.questions.withdraw();
    this.set({ scene: record && sceneOf(record), waiting: false, ...changes });
  }

  /** @type {(message: string, actions?: Notice["actions"]) => void} */
  refuse(message, actions = []) {
    /** @type {Notice["actions"]} */
    const retry = this.state.record ? [] : [["Try again", () => this.followAddress()]];
    this.revert({ notice: { message, actions: [...actions, ...retry] } });
  }

  followAddress() {
    const { board, game } = readAddress("board", "game");
    if (board === this.state.board && this.state.record) {
      this.revert({ game });
      return;
    }
    this.state = { ...this.state, board, game, record: undefined };
    this.ask(async () => {
      const file = board && packedFile(board);
      const record = file ? await solve(file) : "It is not Base64.";
      if (typeof record !== "string") {
        return () => this.accept({ board, record }, "same", { game }, "replace");
      }
      const sample = await analyze(JSON.stringify(SAMPLES[0]));
      const notice = { message: `The board in the address could not be opened. ${record}`, actions: [] };
      return () => this.accept(sample, "new", board ? { notice } : {}, "replace");
    });
  }

  /** Goes back only to an earlier board, and never off the page. */
  undo() {
    if (this.state.waiting && this.state.record) {
      this.revert();
    } else if (history.state) {
      history.go(-history.state);
    }
  }

  /** @type {(game: string, remember: Remember) => void} */
  play(game, remember) {
    const { record, scene } = this.state;
    if (record && record === scene?.record) {
      this.set({ game }, remember);
    }
  }

  /**
   * Has the scene analyzed as it stands now.
   * @param {Shape} shape the size and the steps to give it
   * @param {"finished" | "unfinished"} edit the verdict follows a stroke, but only a finished one is kept
   */
  submit(shape, edit) {
    const { scene, record } = this.state;
    if (!scene || !record) {
      return;
    } else if (objectionTo(shape)) {
      this.refuse(objectionTo(shape));
      return;
    }
    const json = jsonBoard(scene, shape);
    const losesToken = scene instanceof HunterScene && scene.token >= 0 && !keepsToken(scene.grid, shape);
    const message = "The token stood outside the new size, so it was removed. Undo edit brings it back.";
    this.ask(async () => {
      const analysis = await analyze(json);
      return edit === "finished"
        ? () => this.accept(analysis, "same", losesToken ? { notice: { message, actions: [] } } : {})
        : () => this.set({ scene: sceneOf(analysis.record), waiting: false });
    });
  }
}
