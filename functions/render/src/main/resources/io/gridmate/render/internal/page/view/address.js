// A page keeps its place in the address, after the #, so that Back, a reload and a link all lead to it.

/** @typedef {"step" | "replace"} Remember whether a place gets an entry in the history, or takes the current one */

/**
 * @template {string} Name
 * @param {...Name} names
 * @returns {Record<Name, string>} a field that is not set is empty
 */
export function readAddress(...names) {
  const fields = new URLSearchParams(location.hash.slice(1));
  return /** @type {Record<Name, string>} */ (Object.fromEntries(names.map((name) => [name, fields.get(name) ?? ""])));
}

/**
 * @param {Record<string, string>} fields
 * @param {Remember} remember
 * @param {unknown} [note] becomes `history.state` of a new entry
 */
export function writeAddress(fields, remember, note) {
  const hash = `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
  if (remember === "step" && hash !== (location.hash || "#")) {
    history.pushState(note, "", hash);
  } else {
    history.replaceState(history.state, "", hash);
  }
}
