/** The book's data, and its words. */

/** @import {Book, Puzzle} from "./types.js" */

/** @type {Book} */
export const book = JSON.parse(document.getElementById("book")?.textContent ?? "");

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
export function isWritten(puzzle) {
  return puzzle.kind === "hidato" || puzzle.kind === "numbrix";
}

/** @param {Puzzle} puzzle */
function lastNumber(puzzle) {
  const cells = puzzle.rows * puzzle.cols - (puzzle.holes?.length ?? 0);
  return isWritten(puzzle) ? cells : Math.max(...puzzle.clues.map((clue) => clue[2]));
}

/**
 * A clue as the book prints it.
 * @param {Puzzle} puzzle
 * @param {number} value
 */
export function clueLabel(puzzle, value) {
  if (puzzle.kind !== "gated") return `${value}`;
  if (value === 1) return say("mark.start");
  return value === lastNumber(puzzle) ? say("mark.end") : `${value - 1}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} value
 */
export function isTerminal(puzzle, value) {
  return puzzle.kind !== "numberlink" && (value === 1 || value === lastNumber(puzzle));
}

/** @param {Puzzle} puzzle */
export function ruleText(puzzle) {
  const values = { start: say("mark.start"), end: say("mark.end"), last: lastNumber(puzzle) };
  // Hexagons never meet at a corner alone, so there the two number kinds share a rule.
  const kind = isWritten(puzzle) && puzzle.grid === "hex" ? "numbrix" : puzzle.kind;
  const rule = say(puzzle.fill === false ? "rules.no-fill" : `kind.${kind}.rule`, values);
  const extras = [puzzle.walls && say("rules.walls"), puzzle.links && say("rules.links")];
  return [rule, ...extras].filter(Boolean).join(" ");
}

/** @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
