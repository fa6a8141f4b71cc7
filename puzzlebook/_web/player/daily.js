/** The daily puzzles. A day is a date on the reader's own calendar, counted from 1970. */

import { LEVELS, book, clockText, say } from "./book.js";
import { datedKeys, daysWon, progressOf, saveDayWon } from "./store.js";

const DAY_MS = 86_400_000;
const series = book.daily?.first ?? "";

export const FIRST_DAY = Date.parse(series) / DAY_MS;
/** The days from one puzzle to the next. A week's puzzle has the day on which its week begins. */
const STEP = book.daily?.step ?? 1;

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
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return day > FIRST_DAY ? day - ((day - FIRST_DAY) % STEP) : day;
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
  const own = book.daily.dated?.[date];
  if (own) return [{ day, level: book.puzzles[own].level ?? "", id: own, key: `${own}@${date}` }];
  return Object.entries(book.daily.order).map(([level, ids]) => {
    const id = ids[(day - FIRST_DAY) % ids.length];
    return { day, level, id, key: `${id}@${date}` };
  });
}

/** Yesterday's puzzles that were begun, which may still be finished. */
export function leftOver() {
  return dailies(today() - STEP).filter(({ key }) => progressOf(key).seconds > 0 && !progressOf(key).done);
}

/**
 * One of today's, or one of an earlier day that was begun.
 * @param {string} key
 * @returns {Daily | undefined}
 */
export function findDaily(key) {
  const [id, date] = key.split("@");
  const [day, { seconds, marks }] = [Date.parse(date) / DAY_MS, progressOf(key)];
  const begun = Number.isInteger(day) && (seconds > 0 || marks.length > 0);
  const earlier = begun ? { day, id, key, level: book.puzzles[id].level ?? "" } : undefined;
  return dailies(today()).find((daily) => daily.key === key) ?? earlier;
}

/**
 * The board of a daily puzzle whose day has passed unfinished, if the puzzle has no other.
 * @param {string} id
 */
export function abandoned(id) {
  const own = progressOf(id);
  const lapsed = datedKeys(id).reverse().map(findDaily).find((daily) => {
    if (!daily || daily.day >= today() - STEP) return false;
    const { done, marks } = progressOf(daily.key);
    return !done && marks.length > 0;
  });
  return own.done || own.marks.length ? undefined : lapsed;
}

/** The first unsolved one that can still win a day, and today's before yesterday's. */
export function nextDaily() {
  return [...dailies(today()), ...leftOver()].find(({ key }) => !progressOf(key).done);
}

/** @param {Daily} daily */
export function recordWin({ day }) {
  if (day >= today() - STEP) saveDayWon(series, day);
}

/** Days in a row with a daily puzzle solved, up to the last ones, which can still be won. */
export function streak() {
  const won = daysWon(series);
  const lastLost = today() - (leftOver().length ? 2 : 1) * STEP;
  let last = today();
  while (!won.has(last) && last > lastLost) last -= STEP;
  let length = 0;
  while (won.has(last - length * STEP)) length++;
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
