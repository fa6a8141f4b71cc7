/** The filters and their measures in a user's words. One that is not here goes by its key. */

import { labelled } from "../form/words.js";
import { several } from "../widgets.js";

/** @type {Record<string, [string, string]>} */
const FILTERS = {
  min_cells: ["Fewest cells", "Keeps out small boards."],
  max_cells: ["Most cells", "Keeps out large boards."],
  min_fill: ["Least fill of its box", "Keeps out ragged boards."],
  max_aspect: ["Narrowest shape", "Keeps out thin strips: 2 is twice as long as wide."],
  max_holes: ["Most holes", "Missing cells inside the board."],
  max_chain_length: ["Longest corridor", "A run of cells that solves itself."],
  max_chains_per_cell: ["Most corridors", "As a share of the board’s cells."],
  min_clues: ["Fewest clues", "Keeps out bare boards."],
  max_clues: ["Most clues", "Keeps out crowded boards."],
  min_solutions: ["Fewest solutions", "More make a board more forgiving."],
  max_solutions: ["Most solutions", "With 1, each has just one answer."],
  min_score: ["Least work to solve", "Keeps out boards that are quick to solve."],
  max_score: ["Most work to solve", "Keeps out boards that are slow to solve."],
};

/** @type {Record<string, (value: number, all: any) => string>} */
const MEASURES = {
  cells: (value) => several(value, "cell"),
  fill: (value) => `fills ${Math.floor(100 * value + 1e-9)}%`,
  aspect: (value) => `too thin: ${+value.toFixed(2)} to 1`,
  holes: (value) => several(value, "hole"),
  chain_length: (value) => `corridor of ${value}`,
  chains_per_cell: (value, { cells }) => `${several(Math.round(value * cells), "corridor")} in ${cells} cells`,
  clues: (value) => several(value, "clue"),
  solutions: (value, { exact }) => (exact ? "" : "at least ") + several(value, "solution"),
  score: (value) => `work ${value}`,
};

/** @param {string} key */
export const nameOf = (key) => FILTERS[key]?.[0] ?? capital(key.replaceAll("_", " "));
/** @param {string} key */
export const aboutOf = (key) => FILTERS[key]?.[1] ?? "";
/** @param {string} key */
export const scaleOf = (key) => (/fill$|per_cell$/.test(key) ? 100 : 1);
/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/**
 * @param {string} key
 * @param {number} value
 */
export function shown(key, value) {
  return `${+(value * scaleOf(key)).toFixed(2)}${scaleOf(key) > 1 ? "%" : ""}`;
}

/**
 * A message, with its filters named as their cards are.
 * @param {string} message
 */
export function inWords(message) {
  const named = labelled(message).replace(/\b(m(?:in|ax)_[a-z_]+)(?:: (\d+(?:\.\d+)?))?/g, (_, key, value) =>
    value ? `“${nameOf(key)}” at ${shown(key, +value)}` : `“${nameOf(key)}”`,
  );
  return capital(named.replace(/\n +/g, " "));
}

/**
 * @param {string} measure
 * @param {any} measures
 */
export function measured(measure, measures) {
  return MEASURES[measure]?.(measures[measure], measures) ?? `${measure} ${measures[measure]}`;
}

/**
 * Why a board was rejected.
 * @param {string} test
 * @param {any} measures
 */
export function fault(test, measures) {
  if (test === "level") return measures.level === "search" ? "needs guessing" : `${measures.level}, not the level asked`;
  return /^m(in|ax)_/.test(test) ? measured(test.slice(4), measures) : "too many solutions to count";
}

/**
 * Never 0% for some, nor 100% for nearly all.
 * @param {number} part
 * @param {number} whole
 */
export function share(part, whole) {
  const percent = (100 * part) / (whole || 1);
  if (percent > 0 && percent < 1) return `${Math.max(0.1, +percent.toFixed(1))}%`;
  return `${part < whole ? Math.min(99, Math.round(percent)) : Math.round(percent)}%`;
}
