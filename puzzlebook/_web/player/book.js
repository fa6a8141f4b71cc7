/** The book's data, and its words. */

/** @import {Board} from "./board.js" */
/** @import {Book, Game, Puzzle} from "./types.js" */

/** @type {Book} */
export const book = JSON.parse(document.getElementById("book")?.textContent ?? "");

/**
 * By kind, what makes the rules of a board. The page fills it in when it starts.
 * @type {Record<string, (board: Board) => Game>}
 */
export const GAMES = {};

export const LEVELS = ["easy", "medium", "hard", "expert", "search"];

/** Every puzzle's id, in printed order. */
export const IDS = book.sections.flatMap((section) => section.ids);

/**
 * A phrase with each `{name}` filled in.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  return book.phrases[key].replace(/\{(\w+)\}/g, (whole, name) =>
    Object.hasOwn(values, name) ? `${values[name]}` : whole,
  );
}

/** @param {Puzzle} puzzle */
export function ruleText(puzzle) {
  const extras = [puzzle.walls && say("rules.walls"), puzzle.links && say("rules.links")];
  return [book.shared[puzzle.rule], ...extras].filter(Boolean).join(" ");
}

/** @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
