// Builders for HTML and SVG. Strings always become text nodes, so nobody's words turn into markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child */

/**
 * Attributes by name. `onclick` and its like take a listener, and `style` takes an object of CSS
 * properties. Null, undefined and false leave an attribute out, but `aria-*` spells out booleans.
 * @typedef {Record<string, any>} Attributes
 */

/** The address of the start page, which ends in a slash. */
export const ROOT = new URL("../../../", import.meta.url);
/** The folder of the page's files, whose name holds their version. */
export const STATIC = new URL("../../", import.meta.url);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  setAttributes(element, attributes);
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...nodes(children));
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) {
      element.removeAttribute(name);
    } else if (name.startsWith("on")) {
      listen(element, name.slice(2), value);
    } else if (name === "style") {
      for (const property in value) element.style.setProperty(property, value[property]);
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else {
      element.setAttribute(name, value);
    }
  }
}

/** @type {WeakMap<EventTarget, Record<string, (event: Event) => unknown>>} */
const listeners = new WeakMap();

/**
 * Each element has one listener for a type of event, so that `render` can swap it.
 * @param {Element} element
 * @param {string} type
 * @param {(event: Event) => unknown} listener
 */
function listen(element, type, listener) {
  listeners.set(element, { ...listeners.get(element), [type]: listener });
  element.addEventListener(type, callListener);
}

/** @param {Event} event */
function callListener(event) {
  listeners.get(/** @type {Element} */ (event.currentTarget))?.[event.type]?.(event);
}

/**
 * Gives `target` the listeners of `source` in place of its own.
 * @param {Element} source
 * @param {Element} target
 */
export function copyListeners(source, target) {
  listeners.delete(target);
  for (const [type, listener] of Object.entries(listeners.get(source) ?? {})) {
    listen(target, type, listener);
  }
}

/**
 * Replaces all that is in `parent`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/** @param {Child[]} children */
export function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : new Text(legible(String(child)))));
}

/**
 * Cuts a pile of accents, which would draw over the lines around it. No script puts more than six
 * marks on a letter.
 * @param {string} text
 */
export function legible(text) {
  return text.replace(/((?:\p{M}\p{Cf}*){6})\p{M}[\p{M}\p{Cf}]*/gu, "$1");
}

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/**
 * Adds a style sheet once, and resolves when it applies.
 * @param {string} path Under web/, such as "games/spion/style.css".
 */
export function loadStyles(path) {
  let loading = styleSheets.get(path);
  if (!loading) {
    loading = new Promise((onload, onerror) => {
      const href = new URL(path, STATIC);
      document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
    });
    styleSheets.set(path, loading);
    loading.catch(() => styleSheets.delete(path));
  }
  return loading;
}
