/** Paints a step of the solve: what is known by then, what is tried, and what follows. */

import { svg } from "./dom.js";
import { area, cross, lettering, midpoint, placed, through } from "./shapes.js";

/** @import {Board} from "./board.js" */
/** @import {Play} from "./play.js" */
/** @import {Facts} from "./types.js" */

/** How far the names of rows and columns reach beyond the board, in cells. */
export const MARGIN = 0.42;

/**
 * @param {Play} play
 * @param {Facts} facts
 * @param {string} role
 */
function factMarks({ board, marks, written }, { on = [], off = [], placed: put = [], barred = [] }, role) {
  const number = (/** @type {number[]} */ [cell, value], /** @type {string} */ style) =>
    placed(board.centres[cell], { class: style }, ...lettering(board.label(value), 48));
  const empty = (/** @type {number[]} */ [cell]) => written && !marks[0][cell];
  return svg(
    "g",
    { class: `facts ${role}` },
    ...on.map((link) => svg("path", { class: "on", d: through(board, link) })),
    ...off.map((link) => cross(board, link)),
    ...put.filter(empty).map((pair) => number(pair, "")),
    ...barred.filter(empty).map((pair) => number(pair, "barred")),
  );
}

/**
 * The number of a forced step, beside the first thing that it decides.
 * @param {Board} board
 * @param {Facts} facts
 * @param {string} style
 */
function badge({ centres }, { on = [], off = [], placed: put = [], barred = [], order }, style) {
  const [link, number] = [[...on, ...off][0], [...put, ...barred][0]];
  if (!order || !(link || number)) return [];
  const { x, y } = number ? centres[number[0]] : midpoint(centres[link[0]], centres[link[1]]);
  const aside = number ? 0.33 : on.length ? 0 : 0.2;
  const parts = [svg("circle", { r: 15 }), ...lettering(`${order}`, 24, 24)];
  return [placed({ x: x + aside, y: y - aside }, { class: style }, ...parts)];
}

/**
 * As the sentences name them: columns by letter, and rows by number.
 * @param {Board} board
 */
function rowAndColumnNames({ centres, hex, places }) {
  const [left, top] = [Math.min(...centres.map(({ x }) => x)), centres[0].y];
  const letter = (/** @type {number} */ col) => String.fromCharCode(65 + col);
  /** @type {Map<string, {x: number, y: number}>} */
  const names = new Map();
  places.forEach(([row, col], cell) => {
    const name = (col > 25 ? letter(Math.floor(col / 26) - 1) : "") + letter(col % 26);
    names.set(name, { x: hex ? col + 0.25 : centres[cell].x, y: top - (hex ? 0.82 : 0.76) });
    names.set(`${row + 1}`, { x: left - 0.78, y: centres[cell].y });
  });
  return [...names].map(([name, at]) => placed(at, { class: "axis" }, ...lettering(name, 32, 34)));
}

/**
 * The shapes that go under the reader's lines, and those that go over them.
 * @param {Play} play
 * @param {number} at The step's place in the solve. One past the last shows only what is known.
 */
export function stepMarks(play, at) {
  const { board, steps } = play;
  const step = steps[at] ?? { level: 0 };
  const { cells = [], marked = [], chain = [], premises = [], supposed = {} } = step;
  const inView = (/** @type {number[]} */ link) => link.some((cell) => cells.includes(cell));
  // A cross that only keeps the books is clutter, except where the reader is to look.
  const known = steps.slice(0, at).map(({ on, off = [], placed: put, text }) => ({
    on,
    off: text && at < steps.length ? off : off.filter(inView),
    placed: put,
  }));
  const shaded = step.squares ? area(board.paper, step.squares) : area(board, cells);
  const tried = [supposed, ...chain];
  const follows = chain.length && step.supposed ? { on: step.on, off: step.off } : step;
  return {
    under: [
      svg("path", { class: "shaded", d: shaded }),
      svg("path", { class: step.supposed ? "stuck" : "dark", d: area(board, marked) }),
      ...[...known, ...premises].map((facts) => factMarks(play, facts, "known")),
    ],
    over: [
      factMarks(play, { ...follows, off: [] }, "follows"),
      ...tried.map((facts) => factMarks(play, facts, step.supposed ? "tried" : "tried sure")),
    ],
    top: [
      factMarks(play, { off: step.off }, "follows"),
      ...chain.flatMap((facts) => badge(board, facts, step.supposed ? "order" : "order sure")),
      ...rowAndColumnNames(board.paper),
    ],
  };
}
