/** The daily puzzles. A day is a date on the reader's own calendar, counted from 1970. */

import { LEVELS, book, clockText, say } from "./book.js";
import { daysWon, progressOf, saveDayWon } from "./store.js";

const DAY_MS = 86_400_000;
const series = book.daily?.first ?? "";

export const FIRST_DAY = Date.parse(series) / DAY_MS;

/**
 * @typedef {object} Daily
 * @property {number} day
 * @property {string} level
 * @property {string} id
 * @property {string} key Its address, and the name of its progress: a repeat starts afresh.
 */

/** Going by the date rather than by hours passed, a day of 23 or 25 hours is still one day. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @param {number} day */
export function dateText(day) {
  return new Date(day * DAY_MS).toLocaleDateString(book.language, {
    dateStyle: "long",
    timeZone: "UTC",
    numberingSystem: "latn",
  });
}

/**
 * @param {number} day
 * @returns {Daily[]}
 */
export function dailies(day) {
  if (!book.daily || day < FIRST_DAY) return [];
  const date = new Date(day * DAY_MS).toISOString().slice(0, 10);
  return Object.entries(book.daily.order).map(([level, ids]) => {
    const id = ids[(day - FIRST_DAY) % ids.length];
    return { day, level, id, key: `${id}@${date}` };
  });
}

/** Yesterday's puzzles that were begun, which may still be finished. */
function begunYesterday() {
  return dailies(today() - 1).filter((daily) => progressOf(daily.key).seconds > 0);
}

export function leftOver() {
  return begunYesterday().filter((daily) => !progressOf(daily.key).done);
}

/**
 * One of today's, or one of yesterday's that was begun before midnight.
 * @param {string} key
 */
export function findDaily(key) {
  return [...dailies(today()), ...begunYesterday()].find((daily) => daily.key === key);
}

/** @param {Daily} daily */
export function recordWin(daily) {
  saveDayWon(series, daily.day);
}

/** Days in a row with a daily puzzle solved. A day that can still be won does not break it. */
export function streak() {
  const won = daysWon(series);
  let length = 0;
  for (let day = today(); won.has(day) || day >= today() - (leftOver().length ? 1 : 0); day--) {
    if (won.has(day)) length++;
  }
  return length;
}

/**
 * Times and hints only: nothing of any board.
 * @param {number} day
 */
export function shareText(day) {
  const results = dailies(day).map(({ level, key }) => {
    const { done, seconds, hints } = progressOf(key);
    const dots = "●".repeat(LEVELS.indexOf(level) + 1).padEnd(4, "○");
    const help = done && hints ? ` (${say("web.hints", { count: hints })})` : "";
    return `${dots} ${say(`level.${level}`)} ${done ? clockText(seconds) : "–"}${help}`;
  });
  const hosted = location.protocol.startsWith("http") ? location.href.split("#")[0] : "";
  const heading = `${book.title} · ${dateText(day)}`;
  const lines = [heading, ...results, say("web.streak", { count: streak() }), book.web_url || hosted];
  return lines.join("\n").trim();
}
