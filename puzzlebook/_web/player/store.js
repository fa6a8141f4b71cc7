/** Progress, in local storage where the browser allows it, and otherwise until the page closes. */

import { currentKey } from "./book.js";

/** @import {Progress} from "./types.js" */

export const KEY = "puzzlebook:v1";
/** How many of the puzzles played last keep their undo, which would soon fill the storage. */
const HISTORIES_KEPT = 8;

/**
 * @typedef {object} Saved
 * @property {Record<string, unknown>} puzzles Progress by puzzle id; a daily one's adds `@date`.
 * @property {Record<string, unknown>} days By a book's first daily date, the days with a win.
 * @property {unknown} [dealt] The id of the puzzle that Practice dealt last.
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

/**
 * @param {unknown} value
 * @returns {value is number[][]}
 */
function isMarks(value) {
  return Array.isArray(value) && value.every(isIntegers);
}

/** @param {unknown} value */
function asHistory(value) {
  return Array.isArray(value) ? value.filter(isMarks) : [];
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
    saved = { puzzles: asRecord(stored.puzzles), days: asRecord(stored.days), dealt: stored.dealt };
    for (const [key, progress] of Object.entries(saved.puzzles)) {
      saved.puzzles[currentKey(key)] ??= progress;
    }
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
 * The names of a puzzle's progress as a daily one.
 * @param {string} id
 */
export function datedKeys(id) {
  return Object.keys(saved.puzzles).filter((key) => key.startsWith(`${id}@`));
}

/**
 * Earlier pages kept a daily puzzle's board and time under its date alone.
 * @param {string} id
 * @param {Record<string, unknown>} own
 */
function wonAsDaily(id, { done, marks, best }) {
  if (!done || best || (isMarks(marks) && marks.length)) return undefined;
  return datedKeys(id).map((key) => asRecord(saved.puzzles[key])).find((progress) => progress.done);
}

/**
 * @param {string} key
 * @returns {Progress}
 */
export function progressOf(key) {
  const own = asRecord(saved.puzzles[key]);
  const { marks, past, future, seconds, best, hints, done } = wonAsDaily(key, own) ?? own;
  return {
    marks: isMarks(marks) ? marks : [],
    past: asHistory(past),
    future: asHistory(future),
    seconds: asAmount(seconds),
    best: asAmount(best),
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
    // The puzzle played last comes last.
    delete saved.puzzles[key];
    saved.puzzles[key] = { ...earlier, ...progress, done: earlier.done || progress.done };
    const undoable = Object.keys(saved.puzzles).filter((other) => {
      const { past, future } = asRecord(saved.puzzles[other]);
      return [past, future].some((steps) => Array.isArray(steps) && steps.length);
    });
    for (const old of undoable.slice(0, -HISTORIES_KEPT)) {
      saved.puzzles[old] = { ...progressOf(old), past: [], future: [] };
    }
  });
}

export function lastDealt() {
  return `${saved.dealt}`;
}

/** @param {string} id */
export function saveDealt(id) {
  update(() => (saved.dealt = id));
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
