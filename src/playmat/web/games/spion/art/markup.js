import { html, svg } from "../../../shell/ui/dom.js";

/**
 * Turns our own artwork into an element. No player's text may ever be part of `markup`.
 * @param {string} markup @param {number} width @param {number} height @param {string} [className]
 */
export function picture(markup, width, height, className) {
  const viewBox = `0 0 ${width} ${height}`;
  const element = svg("svg", { viewBox, class: className, "aria-hidden": true });
  element.innerHTML = markup;
  return element;
}

/**
 * As `picture`, for the city. As an image it is one element, where its shapes would be over a
 * thousand for a phone to style again at every move.
 * @param {string} markup @param {number} width @param {number} height @param {object} attributes
 */
export function image(markup, width, height, attributes) {
  const file = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${markup}</svg>`;
  const src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  const onload = () => URL.revokeObjectURL(src);
  return html("img", { ...attributes, src, onload });
}
