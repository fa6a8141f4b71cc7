/** Playing from the keyboard, and what a screen reader hears of the board. */

import { say } from "./book.js";
import { rise, takesLetters, type } from "./typing.js";

/** @import {Board} from "./board.js" */
/** @import {Play} from "./play.js" */

/**
 * Rows and columns to move by. Letters go by their place on the keyboard, whatever its layout.
 * @type {Record<string, [number, number]>}
 */
const MOVES = {
  ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
  Home: [-1, -1], PageUp: [-1, 1], End: [1, -1], PageDown: [1, 1],
  KeyQ: [-1, -1], KeyW: [-1, 0], KeyE: [-1, 1], KeyA: [0, -1], KeyD: [0, 1],
  KeyZ: [1, -1], KeyX: [1, 0], KeyS: [1, 0], KeyC: [1, 1],
};

/**
 * The first cell in a direction, over any holes, or -1.
 * @param {Board} board
 * @param {number} from
 * @param {[number, number]} move
 */
function cellToward(board, from, [down, right]) {
  let [row, col] = board.places[from];
  const { rows, cols } = board.puzzle;
  while (row >= 0 && row < rows && col >= 0 && col < cols) {
    const slanted = board.hex && down && right;
    col += slanted ? (row % 2) + (right - 1) / 2 : right;
    row += down;
    if (board.at(row, col) >= 0) return board.at(row, col);
  }
  return -1;
}

/**
 * @param {Play} play
 * @param {[number, number]} direction
 * @param {boolean} crosses
 */
function move(play, direction, crosses) {
  const cell = cellToward(play.board, play.cursor, direction);
  if (cell < 0) return;
  const touches = play.board.around[play.cursor].includes(cell);
  if (crosses) {
    if (touches) play.toggle([play.cursor, cell], -1);
  } else if (!play.pen) play.point(cell);
  else if (touches) play.draw([cell]);
  if (play.pen?.finished) play.pen = null;
}

/** @param {Play} play */
function togglePen(play) {
  if (play.pen) play.pen = null;
  else if (!play.grab(play.cursor)) play.note = "web.stop.start";
}

/**
 * Act on a key pressed on the board, and say whether it meant anything.
 * @param {Play} play
 * @param {KeyboardEvent} event
 */
export function boardKey(play, { key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  if (ctrlKey || metaKey || altKey) return false;
  const counts = play.written && (key === "+" || key === "-");
  const count = counts ? () => play.turn(key === "+" ? rise(play) : -rise(play)) : undefined;
  const command = key === " " || key === "Enter" ? () => togglePen(play) : count;
  if ([...key].length === 1 && type(play, key, command)) return true;
  const direction = MOVES[key] ?? MOVES[code];
  if (direction) move(play, direction, shiftKey && !play.written);
  else if (command) command();
  else if (key === "Escape") play.pen = null;
  else if (key === "Backspace" || key === "Delete") play.erase();
  else return false;
  return true;
}

/**
 * Act on a key pressed anywhere on the page, and say whether it meant anything.
 * @param {Play} play
 * @param {KeyboardEvent} event
 */
export function commandKey(play, { key, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key.toLowerCase();
  const command = ctrlKey || metaKey;
  if (altKey) return false;
  if (command && (letter === "y" || (letter === "z" && shiftKey))) play.redo();
  else if (command && letter === "z") play.undo();
  else if (command || !play.answers.length) return false;
  else if (key === "?" || (letter === "h" && !takesLetters(play))) play.hint();
  else return false;
  return true;
}

/**
 * The cell under the cursor, in words.
 * @param {Play} play
 */
export function describeCursor({ board, cursor, game, marks, pen, written }) {
  const place = (/** @type {number} */ cell) =>
    say("web.cell.place", { row: board.places[cell][0] + 1, column: board.places[cell][1] + 1 });
  const across = (/** @type {number[][]} */ pairs, /** @type {string} */ key) =>
    pairs
      .filter((pair) => pair.includes(cursor))
      .map(([a, b]) => say(key, { place: place(a === cursor ? b : a) }));
  const label = (/** @type {number} */ cell) => board.looks.get(cell)?.[1] ?? "";
  const lines = written ? [] : game.lines(marks);
  const line = lines.find((cells) => cells.includes(cursor));
  const parts = [place(cursor)];
  if (label(cursor)) parts.push(say("web.cell.given", { number: label(cursor) }));
  else if (board.clues[cursor] && game.clueName) parts.push(say(game.clueName(cursor)));
  else if (written && marks[0][cursor]) parts.push(board.label(marks[0][cursor]));
  else if (!line) parts.push(say("web.cell.empty"));
  const letter = board.letters.get(cursor);
  if (letter) parts.push(say("web.cell.letter", { letter }));
  if (line && label(line[0])) parts.push(say("web.cell.line", { number: label(line[0]) }));
  const { on = [], off = [] } = game.facts(marks);
  parts.push(...across(on, "web.cell.joined"), ...across(off, "web.cell.crossed"));
  parts.push(...across(board.walls, "web.cell.wall"), ...across(board.links, "web.cell.link"));
  if (pen) parts.push(say("web.cell.drawing"));
  return parts.join("; ");
}
