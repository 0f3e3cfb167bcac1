// Brings the page up to date with what a screen wants to show.

import { copyListeners, nodes } from "./dom.js";
import { keepFocus } from "./focus.js";

/** @type {WeakMap<Node, Element>} The element that each placeholder stands for. */
const placeholders = new WeakMap();
/** @type {WeakSet<Node>} */
const embedded = new WeakSet();

/**
 * Makes `parent` look as if it had been filled with `children`, and changes only what differs. So
 * the focus, typed text, scroll positions and the control under a finger all stay.
 *
 * A child that isn't needed is thrown away. A listener must therefore be given as an attribute,
 * and find its element in the event.
 * @param {HTMLElement} parent
 * @param {import("./dom.js").Child[]} children
 */
export function render(parent, ...children) {
  keepFocus(parent, () => updateChildren(parent, nodes(children)));
}

/**
 * Stands for an element that draws itself, such as a board. `render` puts that very element in
 * its place, and leaves its inside alone.
 * @param {Element} element
 */
export function embed(element) {
  const placeholder = document.createComment("");
  placeholders.set(placeholder, element);
  embedded.add(element);
  return placeholder;
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function updateChildren(parent, wanted) {
  const spare = [...parent.childNodes].filter((node) => !embedded.has(node));
  const children = wanted.map((node) => {
    const identity = identityOf(node);
    const place = spare.findIndex((old) => identityOf(old) === identity);
    return place < 0 ? withEmbedded(node) : update(spare.splice(place, 1)[0], node);
  });

  // Moving a node would take its focus away, so those that are in order are not touched.
  const staying = new Set(children);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of children) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Two nodes are the same thing if they have the same tag and the same key or, with no key, the
 * same first class. Several of a kind are paired in their order.
 * @param {Node} node
 */
function identityOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const key = node.getAttribute("data-key") ?? node.getAttribute("data-item");
  return `${node.nodeName} ${key ?? node.classList[0]}`;
}

/**
 * Readies a new node for the page.
 * @param {Node} node
 * @returns {Node}
 */
function withEmbedded(node) {
  for (const child of [...node.childNodes]) {
    const ready = withEmbedded(child);
    if (ready !== child) child.replaceWith(ready);
  }
  return placeholders.get(node) ?? node;
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function update(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return old;
  }
  updateField(old, wanted);
  updateAttributes(old, wanted);
  copyListeners(wanted, old);
  updateChildren(old, [...wanted.childNodes]);
  return old;
}

/**
 * A tick and a selection always follow the state. Typed text stays until the state's text changes.
 * @param {any} old
 * @param {any} wanted
 */
function updateField(old, wanted) {
  if (old instanceof HTMLInputElement) old.checked = wanted.checked;
  if (old instanceof HTMLOptionElement && wanted.defaultSelected) old.selected = true;
  const hasNewText = old.defaultValue !== wanted.defaultValue;
  // Writing the same text again would move the caret.
  if (hasNewText && old.value !== wanted.value) old.value = wanted.value;
}

/**
 * @param {Element} old
 * @param {Element} wanted
 */
function updateAttributes(old, wanted) {
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    // Whether details are open is the reader's choice.
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    // The Content-Security-Policy lets a style be set only in this way.
    else if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
}
