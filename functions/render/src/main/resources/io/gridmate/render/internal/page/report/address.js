// The reader's place in the report. It lives in the address, so that Back, a reload and a link all keep it.

/** @typedef {{ board: string, search: string, only: string, sort: string }} View a part that is not set is empty */

/**
 * Changes part of the view. "step" adds it to the history, and "replace" is for changes that come in quick runs.
 * @typedef {(changes: Partial<View>, history: "step" | "replace") => void} Navigate
 */

/** @returns {View} */
function readView() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [board, search, only, sort] = ["board", "search", "only", "sort"].map((name) => fields.get(name) ?? "");
  return { board, search, only, sort };
}

/**
 * @param {(view: View) => void} show is called whenever the address changes
 * @returns {Navigate}
 */
export function followAddress(show) {
  addEventListener("popstate", () => show(readView()));
  return (changes, entry) => {
    const view = { ...readView(), ...changes };
    const hash = `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;
    const moves = hash !== (location.hash || "#");
    history[entry === "step" && moves ? "pushState" : "replaceState"](null, "", hash);
    show(view);
  };
}
