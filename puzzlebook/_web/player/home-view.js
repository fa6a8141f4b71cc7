/** The cover, today's puzzles and the list of all puzzles. */

import { IDS, LEVELS, book, clockText, say } from "./book.js";
import { FIRST_DAY, dailies, dateText, leftOver, streak, today } from "./daily.js";
import { html, icon } from "./dom.js";
import { paintAnswer } from "./painter.js";
import { Play } from "./play.js";
import { practicePanel } from "./practice.js";
import { progressOf, refresh } from "./store.js";
import { levelDots, nextUnsolved, shareButton } from "./widgets.js";

/** @import {Daily} from "./daily.js" */
/** @import {Prose, Section, View} from "./types.js" */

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
  const { author, subtitle, theme, title, watermark } = book;
  const words = [html("h1", { class: title.length > 24 ? "long" : "" }, html("bdi", {}, title))];
  if (subtitle) words.push(html("p", { class: "subtitle" }, html("bdi", {}, subtitle)));
  if (author) words.push(html("p", { class: "author" }, html("bdi", {}, author)));
  if (book.credit) words.push(html("p", {}, html("small", {}, book.credit)));
  const art = watermark ? paintAnswer(new Play(watermark), theme.art) : "";
  const parts = [html("div", { class: "words" }, ...words), html("div", { class: "art" }, art)];
  return html("header", { class: "cover" }, ...parts);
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
  // A book with dates has no daily puzzle once they have passed.
  if (!puzzles.length && day >= FIRST_DAY) return "";
  const date = puzzles.length ? dateText(day) : say("web.soon", { date: dateText(FIRST_DAY) });
  const title = html("h2", {}, say("web.daily"));
  const heading = html("header", {}, title, html("span", { class: "quiet date" }, date));
  if (!puzzles.length) return html("section", { class: "daily" }, heading);
  const share = puzzles.some(({ key }) => progressOf(key).done) ? [shareButton(day)] : [];
  const run = html("span", { class: "streak" }, say("web.streak", { count: streak() }));
  const cards = html("div", { class: "cards" }, ...puzzles.map(dailyCard));
  const late = leftOver().map(dailyCard);
  const earlier = [
    html("p", { class: "quiet" }, say("web.left_over", { date: dateText(day - 1) })),
    html("div", { class: "cards late" }, ...late),
  ];
  const footer = html("footer", {}, run, ...share);
  return html("section", { class: "daily" }, heading, cards, ...(late.length ? earlier : []), footer);
}

/**
 * @param {string} id
 * @param {boolean} captioned Whether it also shows the puzzle's name, or else its kind's.
 */
function tile(id, captioned) {
  const { kind, name, number = IDS.indexOf(id) + 1 } = book.puzzles[id];
  const [state, caption] = [stateOf(id), captioned ? (name ?? say(`kind.${kind}.name`)) : ""];
  const parts = [say("web.puzzle", { number }), caption, state && say(`web.state.${state}`)];
  const label = parts.filter(Boolean).join(", ");
  const link = html("a", { class: `tile ${state}`, href: `#${id}`, "aria-label": label });
  link.append(`${number}`, caption && html("bdi", {}, caption));
  return html("li", {}, link);
}

/**
 * @param {Prose} part
 * @returns {Node | string}
 */
function prose(part) {
  if (typeof part === "string") return part;
  return html(/** @type {"p"} */ (part.tag), part.attributes, ...part.children.map(prose));
}

/** @param {Section} section */
function sectionList({ title, intro, ids }) {
  const puzzles = ids.map((id) => book.puzzles[id]);
  const captioned = puzzles.some(({ kind, name }) => name || kind !== puzzles[0].kind);
  const groups = [...LEVELS, undefined].flatMap((level) => {
    const tiles = ids.filter((id) => book.puzzles[id].level === level).map((id) => tile(id, captioned));
    if (!tiles.length) return [];
    const heading = level ? [html("h3", {}, levelDots(level), say(`level.${level}`))] : [];
    return [...heading, html("ol", { class: captioned ? "tiles captioned" : "tiles" }, ...tiles)];
  });
  const heading = html("header", {}, html("h2", {}, html("bdi", {}, title)), tally(ids));
  const words = intro.length ? html("div", { class: "intro" }, ...intro.map(prose)) : "";
  return html("section", {}, heading, words, ...groups);
}

/** @param {string} lastId */
function onward(lastId) {
  const next = lastId && !progressOf(lastId).done ? lastId : nextUnsolved(lastId);
  const link = next
    ? html("a", { class: "pill primary", href: `#${next}` }, say("web.next"))
    : html("strong", {}, say("web.finished"));
  return html("div", { class: "onward" }, link, tally(IDS));
}

/**
 * @param {string} lastId The puzzle that the reader has come from, or "".
 * @param {boolean} lost Whether the address named a puzzle that is not here.
 * @returns {View}
 */
export function homeView(lastId, lost) {
  let day = today();
  const parts = () => [
    cover(),
    lost ? html("p", { class: "notice", role: "alert" }, say("web.lost")) : "",
    book.daily ? dailyPanel(day) : "",
    onward(lastId),
    practicePanel(),
    ...book.sections.map(sectionList),
  ];
  const element = html("main", { class: "home" }, ...parts());
  return {
    element,
    title: book.title,
    focus: [...element.querySelectorAll("a")].find(
      (link) => link.classList.contains("tile") && link.hash === `#${lastId}`,
    ),
    sync() {
      refresh();
      if (!element.querySelector("dialog")) element.replaceChildren(...parts());
    },
    tick() {
      if (day === today()) return;
      day = today();
      element.querySelector(".daily")?.replaceWith(dailyPanel(day));
    },
  };
}
