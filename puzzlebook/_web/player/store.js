/** Progress, in local storage where the browser allows it, and otherwise until the page closes. */

/** @import {Progress} from "./types.js" */

const KEY = "puzzlebook:v1";

/**
 * @typedef {object} Saved
 * @property {Record<string, unknown>} puzzles Progress by puzzle id; a daily one's adds `@date`.
 * @property {Record<string, unknown>} days By a book's first daily date, the days with a win.
 */

/** @type {Saved} */
let saved = { puzzles: {}, days: {} };
/** While it is set, what is in memory is newer than what is stored. */
let unwritable = false;

/**
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
function asRecord(value) {
  return typeof value === "object" && !Array.isArray(value) ? { ...value } : {};
}

/**
 * @param {unknown} value
 * @returns {value is number[]}
 */
function isIntegers(value) {
  return Array.isArray(value) && value.every(Number.isInteger);
}

/** @param {unknown} value */
function asAmount(value) {
  return typeof value === "number" && value > 0 && Number.isFinite(value) ? value : 0;
}

/** Take in what other tabs have saved. */
export function refresh() {
  if (unwritable) return;
  try {
    const stored = asRecord(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    saved = { puzzles: asRecord(stored.puzzles), days: asRecord(stored.days) };
  } catch {
    // Blocked or damaged: go on with what is in memory, which the next save writes out.
  }
}

/** @param {() => void} change */
function update(change) {
  refresh();
  change();
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
    unwritable = false;
  } catch {
    unwritable = true;
  }
}

/**
 * @param {string} key
 * @returns {Progress}
 */
export function progressOf(key) {
  const { marks, seconds, hints, done } = asRecord(saved.puzzles[key]);
  return {
    marks: Array.isArray(marks) && marks.every(isIntegers) ? marks : [],
    seconds: asAmount(seconds),
    hints: asAmount(hints),
    done: done === true,
  };
}

/**
 * Once done, a puzzle stays done, even while it is played again.
 * @param {string} key
 * @param {Partial<Progress>} progress
 */
export function saveProgress(key, progress) {
  update(() => {
    const earlier = progressOf(key);
    saved.puzzles[key] = { ...earlier, ...progress, done: earlier.done || progress.done };
  });
}

/** @param {string} series */
export function daysWon(series) {
  const days = saved.days[series];
  return new Set(isIntegers(days) ? days : []);
}

/**
 * @param {string} series
 * @param {number} day
 */
export function saveDayWon(series, day) {
  update(() => {
    saved.days[series] = [...daysWon(series).add(day)];
  });
}
