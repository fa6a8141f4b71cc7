/** The one painter of boards: in play, as a worked example, and as the cover's watermark. */

import { Board, distance } from "./board.js";
import { svg } from "./dom.js";

/** @import {Play} from "./play.js" */
/** @import {Point} from "./types.js" */

/** SVG units to a cell. Browsers set text badly at sizes below 1. */
export const SCALE = 100;
const PADDING = 0.09;
const FIRST_HUE = 255;

/** @param {number} length */
function units(length) {
  return Math.round(length * SCALE * 10) / 10;
}

/** @param {Point[]} points */
function trace(points) {
  return `M${points.map(({ x, y }) => `${units(x)} ${units(y)}`).join("L")}`;
}

/**
 * @param {Board} board
 * @param {number[]} cells
 */
function area(board, cells) {
  return cells.map((cell) => `${trace(board.corners(cell))}Z`).join("");
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function midpoint(a, b) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/**
 * Every side of every cell, by what lies beyond it.
 * @param {Board} board
 */
function sides(board) {
  const traces = { outline: "", wall: "" };
  for (const cell of board.cells) {
    board.corners(cell).forEach((corner, index, corners) => {
      const ends = [corner, corners[(index + 1) % corners.length]];
      const middle = midpoint(ends[0], ends[1]);
      const beyond = board.around[cell].find((near) => distance(board.centres[near], middle) < 0.6);
      if (beyond === undefined) traces.outline += trace(ends);
      else if (cell < beyond && !board.open(cell, beyond)) traces.wall += trace(ends);
    });
  }
  return traces;
}

/**
 * The holes that the board encloses, which would pass for cells if left blank.
 * @param {Board} board
 */
function hatchedHoles({ puzzle }) {
  if (!puzzle.enclosed) return [];
  const field = new Board({ ...puzzle, holes: [] });
  const d = area(field, field.lines([puzzle.enclosed])[0]);
  const tile = { width: 16, height: 16, patternUnits: "userSpaceOnUse" };
  const stripe = svg("rect", { class: "stripe", width: 4, height: 16 });
  return [
    svg("pattern", { id: "hatch", ...tile, patternTransform: "rotate(45)" }, stripe),
    svg("path", { d, fill: "url(#hatch)" }),
  ];
}

/** @param {Board} board */
function viewBox(board) {
  const corners = board.cells.flatMap((cell) => board.corners(cell));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - PADDING, Math.min(...ys) - PADDING];
  const [right, bottom] = [Math.max(...xs) + PADDING, Math.max(...ys) + PADDING];
  return [left, top, right - left, bottom - top].map(units);
}

/**
 * The colour of a clue and of its line, where each line has its own.
 * @param {Play} play
 * @param {number} cell
 */
function hue({ board: { clues, values }, game }, cell) {
  const turn = (values.indexOf(clues[cell]) * 360) / values.length;
  return game.series ? `--hue:${(FIRST_HUE + turn) % 360}` : "";
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {string} label
 * @param {Record<string, string>} attributes
 * @param {boolean} ringed
 */
function number(board, cell, label, attributes, ringed) {
  const { x, y } = board.centres[cell];
  const size = (label.length > 2 ? 34 : 44) * (ringed ? 1 : 1.22);
  const text = svg("text", { y: size * 0.325, "font-size": size }, label);
  const transform = `translate(${units(x)} ${units(y)})`;
  const ring = ringed ? [svg("circle", { r: 38 })] : [];
  const place = `${board.places[cell]}`;
  return svg("g", { ...attributes, transform, "data-cell": place }, ...ring, text);
}

/** @param {Play} play */
function clueMarks(play) {
  const { board } = play;
  return [...board.looks].map(([cell, [type, text = "", role]]) => {
    const solid = type === "DiscMark" || role === "accent";
    const attributes = { class: solid ? "clue terminal" : "clue", style: hue(play, cell) };
    return number(board, cell, text, attributes, type !== "TextMark");
  });
}

/** @param {Board} board */
function linkMarks(board) {
  return board.links.map(([a, b]) => {
    const { x, y } = midpoint(board.centres[a], board.centres[b]);
    return svg("path", { class: "link", d: `M${units(x)} ${units(y) - 12}l12 12-12 12-12-12z` });
  });
}

/** @param {Play} play */
function writtenMarks({ board, game, marks, cursor, typing }) {
  const clashing = (game.clashes?.(marks) ?? []).filter((cell) => !(typing && cell === cursor));
  return board.cells
    .filter((cell) => marks[0][cell] && !board.clues[cell])
    .map((cell) => {
      const attributes = { class: clashing.includes(cell) ? "entry clash" : "entry" };
      return number(board, cell, `${marks[0][cell]}`, attributes, false);
    });
}

/**
 * A picture of the board, and a function that brings it up to date with the marks.
 * @param {Play} play
 */
export function paint(play) {
  const { board, game, written } = play;
  const { outline, wall } = sides(board);
  const [tints, lines, entries] = [svg("g"), svg("g"), svg("g")];
  const cursor = svg("path", { class: "cursor" });
  const nib = svg("circle", { class: "nib", r: 25 });
  const box = viewBox(board);
  const whole = area(board, board.cells);
  const family = written ? "written" : game.series ? "paired" : "single";
  const picture = svg(
    "svg",
    { class: `board ${family}`, viewBox: box.join(" "), style: `--cells:${box[2] / SCALE}` },
    ...hatchedHoles(board),
    svg("path", { class: "paper", d: whole }),
    svg("path", { class: "given", d: area(board, board.cells.filter((c) => board.clues[c])) }),
    tints,
    svg("path", { class: "grid", d: whole }),
    lines,
    nib,
    svg("path", { class: "outline", d: outline }),
    svg("path", { class: "wall", d: wall }),
    cursor,
    ...linkMarks(board),
    ...clueMarks(play),
    entries,
  );

  function repaint() {
    tints.replaceChildren();
    lines.replaceChildren();
    game.lines(play.marks).forEach((cells) => {
      const onlyGivens = written && cells.every((cell) => board.clues[cell]);
      if (cells.length < 2 || onlyGivens) return;
      const style = hue(play, cells[0]);
      const d = trace(cells.map((cell) => board.centres[cell]));
      if (!written) tints.append(svg("path", { class: "tint", style, d: area(board, cells) }));
      lines.append(svg("path", { class: "line", style, d, pathLength: 1 }));
    });
    if (written) entries.replaceChildren(...writtenMarks(play));
    cursor.setAttribute("d", area(board, [play.cursor]));
    const { x, y } = board.centres[game.resume(play.marks)?.cell ?? 0];
    nib.setAttribute("transform", `translate(${units(x)} ${units(y)})`);
    picture.classList.toggle("drawing", play.pen !== null);
    picture.classList.toggle("solved", play.solved);
  }

  repaint();
  return { picture, repaint };
}

/**
 * A still picture of a puzzle with its answer.
 * @param {Play} play
 */
export function paintAnswer(play) {
  play.replace(play.game.filled(play.answers[0]));
  const { picture } = paint(play);
  picture.classList.add("still");
  picture.setAttribute("aria-hidden", "true");
  return picture;
}
