/** The SVG shapes that boards are painted with, placed by cell. */

import { svg } from "./dom.js";

/** @import {Board} from "./board.js" */
/** @import {Point} from "./types.js" */

/** SVG units to a cell. Browsers set text badly at sizes below 1. */
export const SCALE = 100;
/** A wide digit's or letter's share of the type size. */
const CHARACTER_WIDTH = 0.54;

/** @param {number} length */
export function units(length) {
  return Math.round(length * SCALE * 10) / 10;
}

/** @param {Point[]} points */
export function trace(points) {
  return `M${points.map(({ x, y }) => `${units(x)} ${units(y)}`).join("L")}`;
}

/**
 * @param {Board} board
 * @param {number[]} cells
 */
export function through(board, cells) {
  return trace(cells.map((cell) => board.centres[cell]));
}

/**
 * @param {Board} board
 * @param {number[]} cells
 */
export function area(board, cells) {
  return cells.map((cell) => `${trace(board.corners(cell))}Z`).join("");
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function midpoint(a, b) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/**
 * @param {Point} point
 * @param {Record<string, string>} attributes
 * @param {SVGElement[]} children
 */
export function placed({ x, y }, attributes, ...children) {
  return svg("g", { ...attributes, transform: `translate(${units(x)} ${units(y)})` }, ...children);
}

/**
 * A small cross on a link.
 * @param {Board} board
 * @param {number[]} link
 */
export function cross({ centres }, [a, b]) {
  const { x, y } = midpoint(centres[a], centres[b]);
  return svg("path", { class: "cross", d: `M${units(x)} ${units(y)}m-9-9 18 18m0-18-18 18` });
}

/**
 * About how wide a text is, for its type size.
 * @param {string} text
 */
export function ems(text) {
  return [...text].reduce((sum, sign) => sum + (sign >= "⺀" ? 1 : CHARACTER_WIDTH), 0);
}

/**
 * Text about the origin, made smaller where it would be too wide. A fraction is stacked.
 * @param {string} label
 * @param {number} size
 * @param {number} width
 * @returns {SVGElement[]}
 */
export function lettering(label, size, width = 84) {
  const fraction = /^([−-]?\d*?) ?(\d+)\/(\d+)$/.exec(label);
  if (!fraction) {
    const fitted = Math.min(size, width / ems(label));
    return [svg("text", { y: fitted * 0.325, "font-size": fitted }, label)];
  }
  const [, whole, above, below] = fraction;
  const [left, bar] = [whole.length, 0.7 * Math.max(above.length, below.length) + 0.3];
  const fitted = Math.min(size, width / ((left + bar) * CHARACTER_WIDTH));
  const [half, small] = [(fitted * CHARACTER_WIDTH) / 2, fitted * 0.68];
  const x = left * half;
  return [
    svg("text", { x: -bar * half, y: fitted * 0.325, "font-size": fitted }, whole),
    svg("text", { x, y: -0.18 * small, "font-size": small }, above),
    svg("rect", { class: "bar", x: x - bar * half * 0.9, y: -1, width: bar * half * 1.8, height: 2.5 }),
    svg("text", { x, y: 0.86 * small, "font-size": small }, below),
  ];
}
