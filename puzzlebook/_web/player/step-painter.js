/** Paints a scene of a hint or of the solve: where to look, what is tried, and what follows. */

import { distance } from "./board.js";
import { svg } from "./dom.js";
import { area, cross, lettering, midpoint, placed, through } from "./shapes.js";

/** @import {Board} from "./board.js" */
/** @import {Facts, Scene} from "./types.js" */

/** How far the names of rows and columns reach beyond the board, in cells. */
export const MARGIN = 0.42;
/** In one cell. The sentence names any more. */
const MOST = { numbers: 6, badges: 3 };
const LARGE_SIDE = 20;

/**
 * @param {Board} board
 * @param {Facts} facts
 * @param {string} role
 */
function linkMarks(board, { on = [], off = [] }, role) {
  const lines = on.map((link) => svg("path", { class: "on", d: through(board, link) }));
  return svg("g", { class: `facts ${role}` }, ...lines, ...off.map((link) => cross(board, link)));
}

/**
 * Several numbers in one cell stand in two rows, below its badges.
 * @param {Board} board
 * @param {[Facts, string][]} layers Each with its role.
 * @param {number[]} values The numbers that are painted already.
 */
function numberMarks(board, layers, values) {
  const all = layers.flatMap(([{ placed: put = [], barred = [] }, role]) => [
    ...put.map(([cell, value]) => ({ cell, value, role })),
    ...barred.map(([cell, value]) => ({ cell, value, role: `${role} barred` })),
  ]);
  return board.cells.flatMap((cell) => {
    const here = all.filter((each) => each.cell === cell && !values[cell]);
    const shown = [...new Map(here.map((each) => [each.value, each])).values()].slice(-MOST.numbers);
    shown.sort((a, b) => a.value - b.value);
    const columns = shown.length > 2 ? Math.ceil(shown.length / 2) : shown.length;
    const { x, y } = board.centres[cell];
    return shown.map(({ value, role }, at) => {
      const [width, row] = [0.84 / columns, Math.floor(at / columns)];
      const spot = { x: x + ((at % columns) + 0.5) * width - 0.42, y: y + (shown.length > 2 ? 0.33 * row - 0.02 : 0.06) };
      const text = lettering(board.label(value), [48, 38][shown.length - 1] ?? 30, 100 * width - 4);
      return placed(spot, { class: `facts number ${role}` }, ...text);
    });
  });
}

/**
 * The number of each forced step, beside the first thing that it decides.
 * @param {Board} board
 * @param {Facts[]} chain
 * @param {string} style
 */
function badges({ centres }, chain, style) {
  /** @type {number[]} */
  const taken = [];
  return chain.flatMap(({ on = [], off = [], placed: put = [], barred = [], order }) => {
    const [link, number] = [[...on, ...off][0], [...put, ...barred][0]];
    if (!order || !(link || number)) return [];
    const before = number ? taken.filter((cell) => cell === number[0]).length : 0;
    if (number && taken.push(number[0]) && before >= MOST.badges) return [];
    const { x, y } = number ? centres[number[0]] : midpoint(centres[link[0]], centres[link[1]]);
    const aside = number ? 0.34 : on.length ? 0 : 0.2;
    const parts = [svg("circle", { r: 15 }), ...lettering(`${order}`, 24, 24)];
    return [placed({ x: x + aside - 0.32 * before, y: y - aside }, { class: style }, ...parts)];
  });
}

/**
 * As the sentences name them: columns by letter, and rows by number.
 * @param {Board} board
 */
function rowAndColumnNames({ centres, gaps, hex, places }) {
  const [left, top] = [Math.min(...centres.map(({ x }) => x)), centres[0].y];
  const letter = (/** @type {number} */ col) => String.fromCharCode(65 + col);
  /** @type {Map<string, {x: number, y: number}>} */
  const names = new Map();
  places.forEach(([row, col], cell) => {
    const name = (col > 25 ? letter(Math.floor(col / 26) - 1) : "") + letter(col % 26);
    names.set(name, { x: hex ? col + 0.25 : centres[cell].x, y: top - (hex ? 0.82 : 0.76) });
    names.set(`${row + 1}`, { x: left - 0.78, y: centres[cell].y });
  });
  const clear = [...names].filter(([, at]) => gaps.every((gap) => distance(gap, at) > 0.5));
  return clear.map(([name, at]) => placed(at, { class: "axis" }, ...lettering(name, 32, 34)));
}

/**
 * Cells are filled. Grid points get a spot, as a square around one would pass for a cell.
 * @param {Board} board
 * @param {number[]} cells
 */
function shading(board, cells) {
  if (board.paper === board) return area(board, cells);
  return cells.map((cell) => `${through(board, [cell])}m-32 0a32 32 0 1 0 64 0a32 32 0 1 0-64 0Z`).join("");
}

/**
 * On a large board one cell is too small to find.
 * @param {Board} board
 * @param {number[]} cells
 */
function ring({ centres, puzzle }, [cell]) {
  const side = Math.max(puzzle.rows, puzzle.cols);
  if (cell === undefined || side <= LARGE_SIDE) return [];
  return [placed(centres[cell], {}, svg("circle", { class: "beacon", r: 5 * side, "stroke-width": side }))];
}

/**
 * The shapes that go under the reader's lines, over them, and over the clues too.
 * @param {Board} board
 * @param {Scene} scene
 * @param {number[]} values In a written kind, the reader's number in each cell.
 */
export function sceneMarks(board, scene, values) {
  const { cells = [], marked = [], chain = [], premises = [], supposed, known = {}, wrong = {} } = scene;
  const sure = supposed ? "" : " sure";
  const settled = [known, ...premises].map((facts) => /** @type {[Facts, string]} */ ([facts, "known"]));
  const tried = [supposed ?? {}, ...chain].map((facts) => /** @type {[Facts, string]} */ ([facts, `tried${sure}`]));
  const entered = (scene.placed ?? []).map(([cell]) => cell).filter((cell) => values[cell]);
  const shaded = scene.squares ? area(board.paper, scene.squares) : shading(board, [...cells, ...entered]);
  const counted = !supposed && !values.length && marked.length > 0;
  const faulty = [...(supposed ? marked : []), ...(wrong.placed ?? []).map(([cell]) => cell)];
  // A what-if's wrong numbers stand in the cell that its right one would cover.
  const follows = supposed && chain.length ? {} : scene;
  return {
    under: [
      svg("path", { class: "shaded", d: shaded }),
      svg("path", { class: "dark", d: counted ? shading(board, marked) : "" }),
      svg("path", { class: "stuck", d: shading(board, faulty) }),
      ...settled.map(([facts, role]) => linkMarks(board, facts, role)),
    ],
    over: [
      linkMarks(board, { on: scene.on }, "follows"),
      linkMarks(board, wrong, "wrong"),
      ...tried.map(([facts, role]) => linkMarks(board, facts, role)),
    ],
    top: [
      linkMarks(board, { off: scene.off }, "follows"),
      ...numberMarks(board, [...settled, ...tried, [follows, "follows"]], values),
      ...badges(board, chain, `order${sure}`),
      ...ring(board, cells.length === 1 ? cells : (wrong.on?.[0] ?? [])),
      ...(scene.lettered ? rowAndColumnNames(board.paper) : []),
    ],
  };
}
