// The address holds the board, so it can be shared, and Back takes an edit back.
import { byId, setUsable } from "../view/dom.js";
import { pack, packedFile } from "../view/packing.js";

const BOARD_PREFIX = "#board=";

/** @typedef {"step" | "replace" | "none"} Remember whether a board gets an entry in the history, or the current one */

/** The board file in the address, if it has one. The server unzips it, within its own limits. */
export function addressedFile() {
  return location.hash.startsWith(BOARD_PREFIX) ? packedFile(location.hash.slice(BOARD_PREFIX.length)) : undefined;
}

/** @type {(board: string, remember: Remember) => Promise<void>} */
export async function writeAddress(board, remember) {
  if (remember !== "none") {
    const hash = BOARD_PREFIX + (await pack(board));
    if (remember === "step" && hash !== location.hash) {
      history.pushState("edit", "", hash);
    } else {
      history.replaceState(history.state, "", hash);
    }
    setUsable(byId("undo-edit", HTMLElement), history.state === "edit");
  }
}

/** Goes back only to an earlier board, and never off the page. */
export function undoEdit() {
  if (history.state === "edit") {
    history.back();
  }
}
