// Small helpers over the document. Text always goes in as text, never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Greys a button out but leaves it focusable: `disabled` would drop a keyboard user's place.
 * @param {Element} button
 * @param {boolean} usable
 */
export function setUsable(button, usable) {
  button.ariaDisabled = usable ? null : "true";
}

/**
 * Leaves equal text alone, so that a screen reader does not announce it again.
 * @type {(id: string, text: string) => void}
 */
export function setText(id, text) {
  const target = byId(id, HTMLElement);
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** @type {(id: string, act: () => void) => void} */
export function onClick(id, act) {
  byId(id, HTMLElement).addEventListener("click", act);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
