// The ways to bring a board in: the address, a sample, and a file that is chosen, pasted or dropped.
import { grouped } from "../rules/words.js";
import { byId } from "../view/dom.js";
import { addressedFile } from "./address.js";
import { SAMPLES } from "./samples.js";

/** @import { RejectedRecord, SolvedRecord } from "../rules/record.js" */
/** @import { Remember } from "./address.js" */
/** @import { Editor } from "./editor.js" */

const MOST_BOARDS_OFFERED = 1000;

export class Opener {
  reading = byId("reading", HTMLFormElement);
  text = byId("text", HTMLTextAreaElement);
  boards = byId("boards", HTMLSelectElement);
  /**
   * The last file, to read again with other options.
   * @type {Blob | string}
   */
  file = "";
  /** @type {(SolvedRecord | RejectedRecord)[]} */
  records = [];

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const samples = byId("samples", HTMLSelectElement);
    samples.append(...SAMPLES.map((sample) => new Option(sample.name, JSON.stringify(sample))));
    samples.addEventListener("change", () => samples.value && this.openBoard(samples.value, "step"));
    samples.addEventListener("blur", () => (samples.value = "")); // Or an edited sample could not be chosen again.
    this.boards.addEventListener("change", () => {
      editor
        .accept(this.records[this.boards.selectedIndex], "new", "step")
        .catch((fault) => editor.refuse(fault.message));
    });
    addEventListener("popstate", () => this.openAddress());
    this.listenForFiles();
  }

  listenForFiles() {
    const chooser = byId("file", HTMLInputElement);
    chooser.addEventListener("change", () => this.openFile(chooser.files?.[0]));
    chooser.addEventListener("click", () => (chooser.value = "")); // Or choosing the same file again would do nothing.
    this.text.addEventListener("input", () => (this.file = this.text.value));
    this.reading.addEventListener("submit", (event) => {
      event.preventDefault();
      this.openFile(this.file || undefined);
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

  /** @type {(event: Event, transfer: DataTransfer | null) => void} */
  openTransfer(event, transfer) {
    event.preventDefault();
    this.openFile(transfer?.files[0] ?? (transfer?.getData("text/plain") || undefined));
  }

  openAddress() {
    try {
      this.openBoard(addressedFile() ?? JSON.stringify(SAMPLES[0]), "replace");
    } catch {
      this.refuseAddress("It is not Base64.");
    }
  }

  /** @param {string} cause */
  refuseAddress(cause) {
    const refuse = () => this.editor.refuse(`The board in the address could not be opened. ${cause}`);
    this.editor.server.ask({
      file: JSON.stringify(SAMPLES[0]),
      answered: ([sample]) => this.editor.accept(sample, "new", "none").then(refuse),
      failed: (message) => this.editor.refuse(message),
    });
  }

  /** @type {(file: Blob | string, remember: Remember) => void} */
  openBoard(file, remember) {
    const isAddress = remember === "replace";
    this.editor.server.ask({
      file,
      answered: ([record]) => this.editor.accept(record, isAddress ? "same" : "new", remember),
      failed: (message) => (isAddress ? this.refuseAddress(message) : this.editor.refuse(message)),
    });
  }

  /** @param {Blob | string | undefined} file */
  openFile(file) {
    if (file === undefined) {
      this.editor.refuse("Choose a file, or paste a board's text.");
      return;
    }
    this.file = file;
    this.text.value = typeof file === "string" ? file : "";
    const stated = [...new FormData(this.reading)].filter(([, value]) => value);
    this.editor.server.ask({
      file,
      options: new URLSearchParams(stated.map(([name, value]) => [name, String(value)])),
      answered: (records) => this.offer(records),
      failed: (message) => {
        byId("open", HTMLDetailsElement).open = true; // The options that a rejection names are there.
        this.editor.refuse(message);
      },
    });
  }

  /** @param {(SolvedRecord | RejectedRecord)[]} records */
  offer(records) {
    this.records = records.slice(0, MOST_BOARDS_OFFERED);
    const options = this.records.map((record) => {
      const verdict = record.status === "solved" ? `${record.play} player wins` : "rejected";
      return new Option(`#${record.index} ${record.name ?? ""}: ${verdict}`.replace(" :", ":"));
    });
    if (records.length > options.length) {
      options.push(
        Object.assign(new Option(`${grouped(records.length - options.length)} more are not listed`), {
          disabled: true,
        }),
      );
    }
    this.boards.replaceChildren(...options);
    this.boards.selectedIndex = Math.max(
      0,
      this.records.findIndex((record) => record.status === "solved"),
    );
    byId("several", HTMLElement).hidden = records.length < 2;
    return this.editor.accept(this.records[this.boards.selectedIndex], "new", "step");
  }
}
