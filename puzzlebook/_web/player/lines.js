/** What the games that draw lines have in common. */

/** @import {Board} from "./board.js" */

/** @param {number[]} line */
export function tip(line) {
  return line[line.length - 1];
}

/**
 * The line as far as a cell on it.
 * @param {number[]} line
 * @param {number} cell
 */
export function upTo(line, cell) {
  return line.slice(0, line.indexOf(cell) + 1);
}

/**
 * How many cells, from its start, a line shares with another.
 * @param {number[]} line
 * @param {number[]} right
 */
export function sharedLength(line, right) {
  const parting = line.findIndex((cell, step) => cell !== right[step]);
  return parting < 0 ? line.length : parting;
}

/**
 * Whether a saved line could have been drawn, given the game's rule for one more cell.
 * @param {Board} board
 * @param {number[]} line
 * @param {(line: number[], cell: number) => string} refusal
 */
export function drawable(board, line, refusal) {
  return line.every(
    (cell, step) =>
      step === 0 || (board.open(line[step - 1], cell) && !refusal(line.slice(0, step), cell)),
  );
}

/**
 * Each step that some lines take, as "from,to", in both directions.
 * @param {number[][]} lines
 */
export function stepsOf(lines) {
  const both = (/** @type {number[]} */ line) =>
    line.slice(1).flatMap((to, at) => [`${line[at]},${to}`, `${to},${line[at]}`]);
  return new Set(lines.flatMap(both));
}
