/** The book's data, and its words. */

/** @import {Board} from "./board.js" */
/** @import {Book, Game, Puzzle, Step} from "./types.js" */

/** @type {Book} */
export const book = JSON.parse(document.getElementById("book")?.textContent ?? "");

/**
 * By kind, what makes the rules of a board. The page fills it in when it starts.
 * @type {Record<string, (board: Board) => Game>}
 */
export const GAMES = {};

/** @param {string} packed */
function unpack(packed) {
  const bytes = new Blob([Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @type {Record<string, Step[] | undefined>} */
export const SOLVES = book.solves ? await unpack(book.solves) : {};

export const LEVELS = ["easy", "medium", "hard", "expert", "search"];

/** Every puzzle's id, in printed order. */
export const IDS = book.sections.flatMap((section) => section.ids);

/**
 * A key of an address or of saved progress, with the id that its puzzle has now.
 * @param {string} key
 */
export function currentKey(key) {
  return key.replace(/^[^@]+/, (id) => (Object.hasOwn(book.renamed, id) ? book.renamed[id] : id));
}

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

/**
 * Keeps cell names and numbers such as −5 and 1 1⁄4 in their own order within right-to-left text.
 * @param {string} text
 */
export function isolated(text) {
  if (document.dir !== "rtl") return text;
  const runs = /[A-Z]+\d+(?:–[A-Z]+\d+)*|(?:−|(?<!\w)[-+])?\d+(?:(?:[-.,:/⁄×x]|\s(?=\d+[/⁄]))\d+)*%?/g;
  return text.replace(runs, (run) => `\u2066${run.replaceAll("–", "–\u2060")}\u2069`);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} rule Its place in what is shared.
 */
export function ruleText(puzzle, rule = puzzle.rule) {
  const thickWalls = puzzle.walls && !puzzle.look;
  const extras = [thickWalls && say("rules.walls"), puzzle.links && say("rules.links")];
  return isolated([puzzle.task, book.shared[rule], ...extras].filter(Boolean).join(" "));
}

/** @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
