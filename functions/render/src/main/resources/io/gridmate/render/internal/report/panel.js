// The selected result: its facts, its board and the game on it.
import { byId, counted, element, setUsable } from "./dom.js";
import { sceneOf } from "./scenes.js";
import { Stage } from "./stage.js";

/** @import { Entry } from "./results.js" */
/** @import { Scene } from "./scenes.js" */

const MOVES_LISTED = 12;

let listening = new AbortController();

/** @param {Entry} entry */
export function showEntry(entry) {
  listening.abort();
  listening = new AbortController();
  byId("panel", HTMLElement).hidden = false;
  byId("title", HTMLElement).textContent = entry.title;
  const figures =
    entry.game === "hunter" ? [counted(entry.free, "free cell"), counted(entry.starts, "winning start")] : [];
  const facts = [entry.size, ...figures, entry.code].filter(Boolean).map((fact) => ` · ${fact}`);
  byId("facts", HTMLElement).replaceChildren(element("bdi", "", entry.place), ...facts);

  const missing = `This board is not embedded. To draw it, run gridmate show --index ${entry.index} on its file.`;
  const note = byId("note", HTMLElement);
  note.textContent = [entry.note, entry.game && !entry.cells ? missing : ""].filter(Boolean).join("\n");
  note.hidden = !note.textContent;

  byId("table-top", HTMLElement).hidden = !entry.cells;
  if (entry.cells) {
    host(sceneOf(entry), listening.signal);
  }
}

/**
 * Shows a scene's strategy, and runs games against it.
 * @param {Scene} scene
 * @param {AbortSignal} signal
 */
function host(scene, signal) {
  const playButton = byId("play", HTMLElement);
  const undoButton = byId("undo", HTMLElement);
  const stopButton = byId("stop", HTMLElement);
  const stage = new Stage(scene, { choose, undo }, signal);
  playButton.addEventListener("click", play, { signal });
  undoButton.addEventListener("click", undo, { signal });
  stopButton.addEventListener("click", stop, { signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => update(stage.cursor), { signal });
  update(-1);

  function play() {
    scene.newGame();
    stage.zoomForPlay();
    update(stage.cursor < 0 ? scene.firstChoice : stage.cursor);
    stage.canvas.focus();
  }

  function stop() {
    scene.game = undefined;
    update(-1);
    playButton.focus();
  }

  function undo() {
    if (scene.game?.canUndo) {
      scene.game.undo();
      update(stage.cursor);
    }
  }

  /** @param {number} cell */
  function choose(cell) {
    const { game } = scene;
    if (!game || game.isOver) {
      stage.pointAt(cell);
      return;
    }
    const refusal = game.choose(cell);
    update(cell);
    if (refusal) {
      byId("status", HTMLElement).textContent = `${refusal} Try again.`;
    }
  }

  /** @param {number} cursor unless the game wants it elsewhere */
  function update(cursor) {
    const { game } = scene;
    playButton.textContent = game ? "Restart" : "Play a game";
    undoButton.hidden = stopButton.hidden = !game;
    setUsable(undoButton, game?.canUndo ?? false);
    byId("status", HTMLElement).textContent = game?.status ?? scene.advice;
    const moves = [];
    for (let turn = Math.max(0, (game?.moveCount ?? 0) - MOVES_LISTED); game && turn < game.moveCount; turn++) {
      moves.push(element("li", "", `${turn + 1}. ${game.describeMove(turn)}`));
    }
    byId("moves", HTMLElement).replaceChildren(...moves);
    stage.pointAt(game && game.token >= 0 ? game.token : cursor);
  }
}
