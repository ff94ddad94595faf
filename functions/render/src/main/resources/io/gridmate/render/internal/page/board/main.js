// Puts the analysis board together.
import { onClick } from "../view/dom.js";
import { undoEdit } from "./address.js";
import { Editor } from "./editor.js";
import { Opener } from "./opening.js";
import { copyLink, savePicture, saveRecord } from "./saving.js";

const editor = new Editor();
onClick("undo-edit", undoEdit);
onClick("copy-link", copyLink);
onClick("save-record", () => editor.scene && saveRecord(editor.scene));
onClick("save-picture", () => editor.scene && savePicture(editor.scene));
new Opener(editor).openAddress();
