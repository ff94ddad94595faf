// The result that is shown beside the table.
import { byId, element, setText } from "../view/dom.js";
import { Panel } from "../view/panel.js";
import { VERDICT_NAMES } from "./results.js";

/** @import { Entry } from "./results.js" */

export class Detail {
  section = byId("detail", HTMLElement);
  /** @type {Entry | undefined} */
  entry;
  /** @type {Panel | undefined} */
  panel;

  get isInSight() {
    return this.section.clientWidth > 0;
  }

  /** @param {Entry | undefined} entry */
  async show(entry) {
    this.section.hidden = !entry;
    if (entry === this.entry) {
      return;
    }
    this.entry = entry;
    this.section.ariaBusy = "true";
    const scene = await entry?.unpackScene();
    if (entry !== this.entry) {
      return;
    }
    byId("solved", HTMLElement).hidden = !scene;
    if (entry) {
      this.showHeading(entry);
    }
    if (scene) {
      this.panel ??= new Panel(scene);
      this.panel.show(scene, "new");
    }
    this.section.ariaBusy = "false";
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
