// The ways to bring a board in: a sample, and a file that is chosen, pasted or dropped.
import { grouped } from "../rules/words.js";
import { byId, setText } from "../view/dom.js";
import { boardOfRecord } from "./draft.js";
import { analyze } from "./editor.js";
import { describeOptions, readBoards } from "./reading.js";
import { SAMPLES } from "./samples.js";

/** @import { Editor, State } from "./editor.js" */
/** @import { Listed, Options } from "./reading.js" */

/**
 * A file with all that belongs to it, so that nothing is left over for the next one.
 * @typedef {object} OpenFile
 * @property {Blob | string} content
 * @property {string} name empty for pasted text
 * @property {Options} options
 * @property {Listed[]} boards none until it has been read
 * @property {Map<string, number>} places for each board opened so far, as the address holds it, its place in the file
 */

const MOST_BOARDS_OFFERED = 1000;

/** @type {(content: Blob | string, options?: Options) => OpenFile} */
function unread(content, options = {}) {
  return { content, name: content instanceof File ? content.name : "", options, boards: [], places: new Map() };
}

export class Opener {
  reading = byId("reading", HTMLFormElement);
  chooser = byId("file", HTMLInputElement);
  text = byId("text", HTMLTextAreaElement);
  boards = byId("boards", HTMLSelectElement);
  samples = byId("samples", HTMLSelectElement);
  /** @type {Map<string, string>} for each sample opened so far, as the address holds it, its value in the list */
  openedSamples = new Map();
  /** @type {OpenFile | undefined} */
  fileShown;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.samples.append(...SAMPLES.map((sample) => new Option(sample.name, JSON.stringify(sample))));
    this.samples.addEventListener("change", () => this.openSample(this.samples.value));
    this.boards.addEventListener("change", () => {
      const [{ file }, place] = [editor.state, Number(this.boards.value)];
      return file && editor.ask(() => this.choose(file, place));
    });
    this.chooser.addEventListener("change", () => this.open(this.chooser.files?.[0]));
    this.chooser.addEventListener("click", () => (this.chooser.value = "")); // Or the same file could not be chosen again.
    this.listenToTheText();
    this.reading.addEventListener("submit", (event) => {
      event.preventDefault();
      this.open(editor.state.file?.content, this.statedOptions);
    });
    document.addEventListener("paste", (event) => {
      if (!document.activeElement?.matches("input:not([type=checkbox], [type=file]), textarea")) {
        this.openTransfer(event, event.clipboardData);
      }
    });
    for (const type of ["dragover", "dragleave", "drop"]) {
      document.addEventListener(type, (event) => {
        event.preventDefault();
        document.body.classList.toggle("dropping", type === "dragover");
      });
    }
    document.addEventListener("drop", (event) => this.openTransfer(event, event.dataTransfer));
  }

  /** Text that is corrected keeps its options. Text that replaces all of it is another file. */
  listenToTheText() {
    const { text } = this;
    let replacesAll = false;
    text.addEventListener(
      "beforeinput",
      () => (replacesAll = text.selectionEnd - text.selectionStart === text.value.length),
    );
    text.addEventListener("input", () =>
      this.editor.set({ file: unread(text.value, replacesAll ? {} : this.statedOptions) }),
    );
  }

  /** @returns {Options} */
  get statedOptions() {
    return Object.fromEntries(
      [...new FormData(this.reading)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]),
    );
  }

  /** @param {State} state */
  show({ board, record, file, waiting }) {
    if (file && file !== this.fileShown) {
      this.showFile((this.fileShown = file));
    }
    if (!waiting) {
      const place = file?.places.get(board) ?? -1;
      const warnings = file?.boards[place]?.record.warnings ?? record?.warnings ?? [];
      setText("note", warnings.map(({ code, message }) => `Warning ${code}: ${message}`).join("\n"));
      this.boards.selectedIndex = place + 1;
      this.samples.value = this.openedSamples.get(board) ?? "";
    }
  }

  /** @param {OpenFile} file */
  showFile({ content, name, options, boards }) {
    const text = typeof content === "string" ? content : "";
    if (this.text.value !== text) {
      this.text.value = text;
    }
    if (content !== this.chooser.files?.[0]) {
      this.chooser.value = "";
    }
    this.reading.hidden = false;
    setText("reading-title", `How to read ${name || "this text"}`);
    for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (this.reading.querySelectorAll("[name]"))) {
      Object.assign(
        field,
        field.type === "checkbox" ? { checked: options[field.name] === "true" } : { value: options[field.name] ?? "" },
      );
    }
    const note = (/** @type {string} */ words) => Object.assign(new Option(words, ""), { disabled: true });
    const offered = boards.slice(0, MOST_BOARDS_OFFERED).map(({ label }, place) => new Option(label, String(place)));
    const rest = boards.length - offered.length;
    this.boards.replaceChildren(
      note("Choose…"),
      ...offered,
      ...(rest > 0 ? [note(`${grouped(rest)} more are not listed`)] : []),
    );
    setText("file-name", `Board in ${name || "the pasted text"}`);
    byId("several", HTMLElement).hidden = boards.length < 2;
  }

  /** @param {string} json */
  openSample(json) {
    this.editor.ask(async () => {
      const analysis = await analyze(json);
      this.openedSamples.set(analysis.board, json);
      return () => this.editor.accept(analysis, "new");
    });
  }

  /** @type {(event: Event, transfer: DataTransfer | null) => void} */
  openTransfer(event, transfer) {
    event.preventDefault();
    this.open(transfer?.files[0] ?? transfer?.getData("text/plain"));
  }

  /**
   * @param {Blob | string | undefined} content
   * @param {Options} [options] a file starts with none
   * @param {number} [wanted] the place of the board to show; or else the one in view, or the first that is solved
   */
  open(content, options, wanted) {
    const { file: earlier, board } = this.editor.state;
    if (!content) {
      this.editor.refuse("Choose a file, or paste a board's text.");
      return;
    }
    const place = wanted ?? (options && earlier?.places.get(board)) ?? -1;
    const file = unread(content, options);
    this.editor.set({ file, notice: undefined });
    this.editor.ask(async () => {
      const boards = await readBoards(content, file.options);
      const firstSolved = boards.findIndex(({ record }) => record.status === "solved");
      const show = await this.choose({ ...file, boards }, boards[place] ? place : Math.max(0, firstSolved));
      return () => {
        show();
        if (!this.editor.state.notice) {
          scrollTo(0, 0); // The form may be a screen away from the board.
        }
      };
    });
  }

  /**
   * A board is analyzed again as the address will hold it, so no verdict rests on options or on a stored record.
   * @type {(file: OpenFile, place: number) => Promise<() => void>}
   */
  async choose(file, place) {
    const { editor } = this;
    const { record } = file.boards[place];
    if (record.status === "rejected") {
      /** @type {[string, () => void][]} */
      const suggested = (record.error.suggestions ?? []).map((options) => [
        describeOptions(options),
        () => this.open(file.content, options, place),
      ]);
      return () => {
        editor.set({ file });
        editor.refuse(`The board was rejected: ${record.error.message}`, [
          ...suggested,
          ["Set the options…", () => this.showOptions()],
        ]);
      };
    }
    const name = file.name && file.boards.length > 1 ? `${file.name} #${record.index}` : file.name;
    try {
      const analysis = await analyze(boardOfRecord(record, record.name ?? (name || undefined)));
      file.places.set(analysis.board, place);
      return () => editor.accept(analysis, "new", { file });
    } catch (fault) {
      return () => {
        editor.set({ file }); // Its other boards can still be chosen.
        editor.refuse(/** @type {Error} */ (fault).message);
      };
    }
  }

  showOptions() {
    byId("open", HTMLDetailsElement).open = true;
    this.reading.scrollIntoView({ block: "end" });
    this.reading.querySelector("input")?.focus();
  }
}
