/** The cover, today's puzzles and the list of all puzzles. */

import { IDS, LEVELS, book, clockText, say } from "./book.js";
import { FIRST_DAY, dailies, dateText, streak, today } from "./daily.js";
import { html, icon } from "./dom.js";
import { paintAnswer } from "./painter.js";
import { Play } from "./play.js";
import { progressOf } from "./store.js";
import { levelDots, nextUnsolved, shareButton } from "./widgets.js";

/** @import {Daily} from "./daily.js" */
/** @import {View} from "./types.js" */

/** @param {string} key */
function stateOf(key) {
  const { done, marks } = progressOf(key);
  if (done) return "done";
  return marks.length ? "begun" : "";
}

/** @param {string[]} ids */
function tally(ids) {
  const done = ids.filter((id) => progressOf(id).done).length;
  return html("span", { class: "quiet tally" }, say("web.tally", { done, total: ids.length }));
}

function cover() {
  const words = [html("h1", { class: book.title.length > 24 ? "long" : "" }, book.title)];
  if (book.subtitle) words.push(html("p", { class: "subtitle" }, book.subtitle));
  if (book.author) words.push(html("p", { class: "quiet" }, book.author));
  const art = book.watermark ? [paintAnswer(new Play(book.watermark))] : [];
  return html("header", { class: "cover" }, ...words, html("div", { class: "watermark" }, ...art));
}

/** @param {Daily} daily */
function dailyCard({ id, key, level }) {
  const { kind, rows, cols } = book.puzzles[id];
  const { done, seconds } = progressOf(key);
  const detail = done
    ? [icon("done"), html("span", { class: "unseen" }, say("web.state.done")), clockText(seconds)]
    : [`${cols}×${rows}`];
  return html(
    "a",
    { class: `card ${stateOf(key)}`, href: `#${key}` },
    levelDots(level),
    html("strong", {}, say(`level.${level}`)),
    html("span", {}, say(`kind.${kind}.name`)),
    html("span", { class: "detail" }, ...detail),
  );
}

/** @param {number} day */
function dailyPanel(day) {
  const puzzles = dailies(day);
  const date = puzzles.length ? dateText(day) : say("web.soon", { date: dateText(FIRST_DAY) });
  const title = html("h2", {}, say("web.daily"));
  const heading = html("header", {}, title, html("span", { class: "quiet date" }, date));
  if (!puzzles.length) return html("section", { class: "daily" }, heading);
  const share = puzzles.some(({ key }) => progressOf(key).done) ? [shareButton(day)] : [];
  const run = html("span", { class: "streak" }, say("web.streak", { count: streak() }));
  const cards = html("div", { class: "cards" }, ...puzzles.map(dailyCard));
  return html("section", { class: "daily" }, heading, cards, html("footer", {}, run, ...share));
}

/** @param {string} id */
function tile(id) {
  const number = book.puzzles[id].number ?? IDS.indexOf(id) + 1;
  const state = stateOf(id);
  const label = say("web.puzzle", { number }) + (state ? `, ${say(`web.state.${state}`)}` : "");
  const link = html("a", { class: `tile ${state}`, href: `#${id}`, "aria-label": label });
  link.append(`${number}`);
  return html("li", {}, link);
}

/** @param {{title: string, ids: string[]}} section */
function sectionList({ title, ids }) {
  const groups = [...LEVELS, undefined].flatMap((level) => {
    const group = ids.filter((id) => book.puzzles[id].level === level);
    if (!group.length) return [];
    const heading = level ? [html("h3", {}, levelDots(level), say(`level.${level}`))] : [];
    return [...heading, html("ol", {}, ...group.map(tile))];
  });
  return html("section", {}, html("header", {}, html("h2", {}, title), tally(ids)), ...groups);
}

/**
 * @param {string} lastId The puzzle that the reader has come from, or "".
 * @param {boolean} lost Whether the address named a puzzle that is not here.
 * @returns {View}
 */
export function homeView(lastId, lost) {
  let day = today();
  const next = lastId && !progressOf(lastId).done ? lastId : nextUnsolved(lastId);
  const onward = next
    ? html("a", { class: "pill primary", href: `#${next}` }, say("web.next"))
    : html("strong", {}, say("web.finished"));
  const element = html(
    "main",
    { class: "home" },
    cover(),
    lost ? html("p", { class: "notice", role: "alert" }, say("web.lost")) : "",
    book.daily ? dailyPanel(day) : "",
    html("div", { class: "onward" }, onward, tally(IDS)),
    ...book.sections.map(sectionList),
  );
  return {
    element,
    title: book.title,
    focus: [...element.querySelectorAll("a")].find(
      (link) => link.classList.contains("tile") && link.hash === `#${lastId}`,
    ),
    tick() {
      if (day === today()) return;
      day = today();
      element.querySelector(".daily")?.replaceWith(dailyPanel(day));
    },
  };
}
