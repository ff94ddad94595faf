// Puts the analysis board together, and shows its state.
import { byId, element, onClick, setText, setUsable } from "../view/dom.js";
import { HunterScene } from "../view/hunter-scene.js";
import { Panel } from "../view/panel.js";
import { shapeOf } from "./draft.js";
import { Editor } from "./editor.js";
import { Opener } from "./opening.js";
import { copyLink, savePicture, saveRecord } from "./saving.js";
import { ShapeForm } from "./shape-form.js";
import { Toolbar } from "./toolbar.js";

/** @import { Scene } from "../view/scenes.js" */
/** @import { Framing, Notice, State } from "./editor.js" */

function main() {
  const editor = new Editor(render);
  const form = new ShapeForm(() => editor.submit(form.shape, "finished"));
  const toolbar = new Toolbar(editor, form);
  const opener = new Opener(editor);
  /** @type {Panel | undefined} */
  let panel;
  /** @type {Notice | undefined} */
  let noticeShown;

  /** @type {(state: State, framing: Framing) => void} */
  function render(state, framing) {
    const { board, game, record, scene, waiting, notice } = state;
    byId("main", HTMLElement).ariaBusy = String(waiting);
    document.body.classList.toggle("no-board", !scene);
    setText("title", scene ? (scene.record.name ?? "Your board") : "No board is open");
    setUsable(byId("undo-edit", HTMLElement), Boolean(history.state || (waiting && record)));
    opener.show(state);
    if (notice !== noticeShown) {
      showNotice((noticeShown = notice));
    }
    if (scene) {
      document.body.classList.toggle("coins", !(scene instanceof HunterScene));
      byId("apply-flip", HTMLElement).hidden = !(scene instanceof HunterScene && scene.explanation.flip.size > 0);
      toolbar.update();
      if (!waiting) {
        form.show(shapeOf(scene), scene instanceof HunterScene);
      }
      panel ??= new Panel(scene, editor, () => toolbar.brush);
      panel.show(scene, framing, { board, game: record ? game : "", waiting });
    }
  }

  /** @type {(id: string, act: (scene: Scene) => void) => void} for what needs the analysis of the board in view */
  function onAnalyzed(id, act) {
    onClick(id, () => editor.state.scene && !editor.state.waiting && act(editor.state.scene));
  }

  onAnalyzed("apply-flip", () => toolbar.applyFlip());
  onAnalyzed("copy-link", copyLink);
  onAnalyzed("save-record", saveRecord);
  onAnalyzed("save-picture", savePicture);
  onClick("undo-edit", () => editor.undo());
  onClick("dismiss", () => editor.set({ notice: undefined }));
  history.scrollRestoration = "manual"; // Taking an edit back must leave the board in sight.
  addEventListener("popstate", () => {
    toolbar.stroke = undefined;
    editor.followAddress();
  });
  editor.followAddress();
}

/** @param {Notice | undefined} notice */
function showNotice(notice) {
  setText("problem", notice?.message ?? "");
  const buttons = (notice?.actions ?? []).map(([label, act]) => {
    const button = element("button", "name", label);
    button.addEventListener("click", act);
    return button;
  });
  byId("actions", HTMLElement).replaceChildren(...buttons);
}

main();
