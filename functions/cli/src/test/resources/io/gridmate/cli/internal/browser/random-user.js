// Uses the analysis board at random for RandomUseTest, over a network that is slow and fails, and notes what it sees.

const CELL = 64;
const AXIS_HEIGHT = 20;
const FILES = [
  "...\n.#.\n",
  "2\n2 2\n..\n..\n3 3\n#..\n...\n...\n",
  "0,1,0\n0,0,0\n",
  "..\n.\n",
  '{"grid":["....","..#.","...."],"steps":"knight","token":"0,0"}',
];

const find = (selector) => document.querySelector(selector);
const sleep = (millis) => new Promise((wake) => setTimeout(wake, millis));

function seeded(seed) {
  let state = seed;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

/** The board as the canvas's pixels show it, so that nothing the page believes can hide a fault. */
function boardInView() {
  const canvas = find("#board");
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  pen.drawImage(canvas, 0, 0);
  const has = (name, x, y) =>
    `#${[...pen.getImageData(x, y, 1, 1).data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}` ===
    getComputedStyle(document.body).getPropertyValue(`--${name}`);
  const line = pen.getImageData(0, AXIS_HEIGHT + 10, canvas.width, 1).data.filter((_, index) => index % 4 === 3);
  const left = line.indexOf(255);
  const cols = Math.round((line.lastIndexOf(255) - left) / CELL);
  const rows = Math.round((canvas.height - AXIS_HEIGHT) / CELL);
  const table = (symbolAt) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (__, col) =>
        symbolAt(left + (col + 0.5) * CELL, AXIS_HEIGHT + (row + 0.5) * CELL),
      ).join(""),
    );
  const isWall = (x, y, right, down) =>
    !has("trap", x, y) && !has("trap", x + 2 * right, y + 2 * down) && has("wall", x + right, y + down);
  return {
    left,
    cells: table((x, y) => (has("trap", x, y) ? "#" : has("start", x + CELL / 5, y) ? "@" : ".")),
    walls: table((x, y) => ".|_+"[isWall(x, y, CELL / 2, 0) + 2 * isWall(x, y, 0, CELL / 2)]),
  };
}

/** Each distinct sight of a verdict, and how many replies failed. */
export async function useAtRandom(seed, actions) {
  const [pick, pickFate] = [seeded(seed), seeded(seed + 1)];
  const realFetch = window.fetch;
  let failures = 0;
  window.fetch = async (...request) => {
    const [delay, fails] = [pickFate([0, 0, 0, 20, 160]), pickFate([true, ...Array(6).fill(false)])];
    await sleep(delay);
    failures += fails;
    return fails ? Promise.reject(new TypeError("no network")) : realFetch(...request);
  };

  const sights = new Set();
  let dragging = false;
  const look = () => {
    const winner =
      find("#verdict").checkVisibility() && /^The (\w+) player wins/.exec(find("#verdict").textContent)?.[1];
    if (winner) {
      const { cells, walls } = boardInView();
      // A stroke reaches the address when it ends, and the page hears of Back a moment after the address has changed.
      const address = dragging || location.hash !== heard ? "" : new URLSearchParams(heard.slice(1)).get("board");
      sights.add(JSON.stringify({ winner, cells, walls, steps: find("#steps").value, address }));
    }
  };
  let heard = location.hash;
  const watcher = new MutationObserver(() => ((heard = location.hash), look()));
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });

  const pointer = (type) => {
    const [{ left, cells }, box] = [boardInView(), find("#board").getBoundingClientRect()];
    const within = (count) => CELL * (pick([...Array(count).keys()]) + pick([0.1, 0.5, 0.9]));
    const place = {
      clientX: box.left + left + within(cells[0].length),
      clientY: box.top + AXIS_HEIGHT + within(cells.length),
    };
    type
      .split(" ")
      .forEach((part) => find("#board").dispatchEvent(new PointerEvent(`pointer${part}`, { pointerId: 1, ...place })));
  };
  const click = (selector) => find(selector)?.checkVisibility() && find(selector).click();
  const choose = (selector, value) => {
    const field = find(selector);
    if (value && field.checkVisibility() && !field.matches(":disabled")) {
      field.value = value;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };
  const tap = () => find("#board").checkVisibility() && pointer("down up");
  // Two steps back at once could leave the page.
  const travel = (go) =>
    new Promise((arrived) => (addEventListener("popstate", arrived), setTimeout(arrived, 300), go()));
  // A full history first drops the entries that no real click made, so the page's earlier ones may be gone.
  const canGoBack = () => history.state && (window.navigation?.currentEntry.index ?? Infinity) >= history.state;
  const back = () => canGoBack() && travel(() => history.back());
  const choices = [
    tap,
    tap,
    tap,
    back,
    back,
    async () => {
      dragging = true;
      for (const type of ["down", "move", "move", pick(["up", "up", "cancel"])]) {
        if (find("#board").checkVisibility()) {
          pointer(type);
        }
        await sleep(15);
      }
      dragging = false;
    },
    () => window.navigation?.canGoForward !== false && travel(() => history.forward()),
    () => canGoBack() && travel(() => click("#undo-edit")),
    () => click(pick(["#apply-flip", "#actions button"])),
    () => click(`#tools [value=${pick(["cells", "cells", "token", "walls"])}]`),
    () => (click("#play-first"), tap(), click("#stop")),
    () => choose(pick(["#rows", "#cols"]), pick(["2", "3", "4", "5"])),
    () => choose("#steps", pick(["side", "side", "king"])),
    () => choose("#boards", pick(["0", "1"])),
    () => {
      const data = new DataTransfer();
      data.setData("text/plain", pick(FILES));
      document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: data }));
    },
  ];
  for (const layer of ["pairs", "starts", "reasons"]) {
    click(`#show-${layer}`); // Their marks would hide the cells.
  }
  sights.clear();
  for (let action = 0; action < actions; action++) {
    await pick(choices)();
    look();
    await sleep(pick([0, 10, 30]));
    // On a slow computer, every reply would otherwise be overtaken by the next action.
    for (const patient = pick([true, false]); patient && find("[aria-busy=true]");) {
      await sleep(10);
    }
    window.actionsDone = action + 1;
  }
  watcher.disconnect();
  return JSON.stringify({ sights: [...sights].map((sight) => JSON.parse(sight)), failures });
}
