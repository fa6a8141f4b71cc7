/** One board, as the book's own painter drew it. */

import { h } from "./dom.js";

/** @import {Attributes, Child} from "./dom.js" */

/**
 * @param {string} svg
 * @param {string} label
 * @param {Attributes} more
 * @param {Child[]} caption
 */
export function board(svg, label, more, ...caption) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const picture = h("img", { src, alt: label, draggable: "false" });
  return h("figure.card.board", more, picture, h("figcaption", {}, ...caption));
}
