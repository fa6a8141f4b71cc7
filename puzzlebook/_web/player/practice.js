/** Practice deals unsolved puzzles of one kind and level, one after another. */

import { IDS, LEVELS, book, say } from "./book.js";
import { button, html } from "./dom.js";
import { lastDealt, progressOf, saveDealt } from "./store.js";

/** @typedef {{kind: string, level?: string}} Choice */

/** @param {Choice} choice */
function unsolved(choice) {
  return [...new Set(IDS)].filter((id) => {
    const { kind, level } = book.puzzles[id];
    return kind === choice.kind && level === choice.level && !progressOf(id).done;
  });
}

/**
 * An unsolved puzzle at random, and another than the last where there is one.
 * @param {Choice} choice
 */
export function deal(choice) {
  const all = unsolved(choice);
  const ids = all.length > 1 ? all.filter((id) => id !== lastDealt()) : all;
  return ids.at(Math.floor(Math.random() * ids.length));
}

/** @param {Choice} choice */
export function noneLeft({ kind, level }) {
  return say("web.practice.done", { kind: say(`kind.${kind}.name`), level: say(`level.${level}`) });
}

export function practicePanel() {
  const puzzles = IDS.map((id) => book.puzzles[id]).filter(({ level }) => level);
  if (puzzles.length < 2) return "";
  const last = Object.hasOwn(book.puzzles, lastDealt()) ? book.puzzles[lastDealt()] : undefined;
  /** @type {Choice} */
  const choice = { kind: last?.kind ?? "", level: last?.level };
  const kinds = html("select", { class: "pill", "aria-label": say("web.kind") });
  const levels = html("select", { class: "pill", "aria-label": say("web.level") });
  const left = html("span", { class: "quiet", role: "status" });
  const start = button({ class: "pill primary" }, open, say("web.practice.deal"));

  function open() {
    const id = deal(choice);
    if (!id) return;
    saveDealt(id);
    location.hash = id;
  }

  function update() {
    choice.kind = kinds.value;
    const own = LEVELS.filter((l) => puzzles.some((p) => p.kind === choice.kind && p.level === l));
    choice.level = own.find((level) => level === (levels.value || choice.level)) ?? own[0];
    levels.replaceChildren(...own.map((level) => new Option(say(`level.${level}`), level)));
    levels.value = `${choice.level}`;
    const count = unsolved(choice).length;
    left.textContent = say("web.practice.left", { count });
    start.ariaDisabled = `${!count}`;
  }

  for (const kind of new Set(puzzles.map((puzzle) => puzzle.kind))) {
    kinds.append(new Option(say(`kind.${kind}.name`), kind, false, kind === choice.kind));
  }
  for (const list of [kinds, levels]) list.addEventListener("change", update);
  update();
  const heading = html("header", {}, html("h2", {}, say("web.practice")), left);
  return html("section", { class: "practice" }, heading, html("div", {}, kinds, levels, start));
}
