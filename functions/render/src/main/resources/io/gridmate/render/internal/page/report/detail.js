// The result that is shown beside the table.
import { counted } from "../rules/words.js";
import { byId, element, setText } from "../view/dom.js";
import { Panel } from "../view/panel.js";
import { VERDICT_NAMES } from "./results.js";

/** @import { Remember } from "../view/address.js" */
/** @import { Scene } from "../view/scenes.js" */
/** @import { Navigate } from "./main.js" */
/** @import { Entry } from "./results.js" */

export class Detail {
  section = byId("detail", HTMLElement);
  /** @type {Entry | undefined} */
  entry;
  /** @type {Scene | undefined} the entry's board, once it is unpacked */
  scene;
  game = "";
  /** @type {Panel | undefined} */
  panel;

  /** @param {Navigate} navigate */
  constructor(navigate) {
    this.navigate = navigate;
  }

  get isInSight() {
    return this.section.clientWidth > 0;
  }

  /** @type {(game: string, remember: Remember) => void} */
  play(game, remember) {
    if (this.entry && this.scene) {
      this.navigate({ board: String(this.entry.id), game }, remember);
    }
  }

  /** @type {(entry: Entry | undefined, game: string) => Promise<void>} */
  async show(entry, game) {
    this.section.hidden = !entry;
    this.game = game;
    if (entry !== this.entry) {
      [this.entry, this.scene] = [entry, undefined];
      this.section.ariaBusy = String(Boolean(entry));
      const scene = await entry?.unpackScene();
      if (!entry || entry !== this.entry) {
        return;
      }
      this.scene = scene;
      byId("solved", HTMLElement).hidden = !scene;
      this.showHeading(entry);
      this.section.scrollTop = 0;
      this.section.ariaBusy = "false";
    }
    if (entry && this.scene) {
      this.panel ??= new Panel(this.scene, this);
      this.panel.show(this.scene, "new", { board: String(entry.id), game: this.game, waiting: false });
    }
  }

  /** @type {(board: string, results: number) => void} for an address that names no result */
  showUnknown(board, results) {
    this.show(undefined, "");
    this.section.hidden = false;
    byId("solved", HTMLElement).hidden = true;
    setText("title", `There is no board ${board}`);
    setText("place", "");
    setText("note", `This report has ${counted(results, "result")}. The link may be for another report.`);
  }

  /** @param {Entry} entry */
  showHeading(entry) {
    setText("title", entry.title);
    const tags = entry.tagWords.flatMap((tag) => [" · ", element("bdi", "", tag)]);
    byId("place", HTMLElement).replaceChildren(element("bdi", "", entry.source), ` ${entry.number}`, ...tags);
    const verdict = entry.record ? "" : [VERDICT_NAMES[entry.verdict], entry.code].filter(Boolean).join(": ");
    const missing = `This board is not embedded. To draw it, run gridmate show --index ${entry.index} on its file.`;
    setText("note", [verdict, entry.note, entry.game && !entry.record ? missing : ""].filter(Boolean).join("\n"));
  }
}
