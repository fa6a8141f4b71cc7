/** The Filters view: one section's limits, and boards on both sides of them. */

import { board } from "../board.js";
import { asked, edit, unsaved } from "../calls.js";
import { h } from "../dom.js";
import { sectionTitle } from "../form/section.js";
import { asSpelt } from "../groups.js";
import { problemNote } from "../problems.js";
import { choose, chosen, redraw, state, valueAt } from "../store.js";
import { button, chip, emptyView, icon, notes, progressBar, several } from "../widgets.js";
import { filterCard, outcome } from "./card.js";
import { remedy } from "./remedy.js";
import { aboutOf, capital, fault, inWords, measured, nameOf, share } from "./words.js";

/** @import {Filter} from "./card.js" */
/** @import {Edit, Path} from "../types.js" */
/** @typedef {{group: string | null, name: string, sizes: string[], is_filtered: boolean}} Part */

const tab = `${Math.random()}`;
/** A new filter starts by rejecting no more than this share. */
const GENTLE = 0.2;
/** The part in view of each section. */
const places = new Map();
/** @type {Map<string, {value: number, reading: number}>} The handles that are ahead of the figures. */
const held = new Map();
let heldFor = "";
const ROW = 5;
let isShowingAll = false;
/** @type {number | undefined} The section that was last shown. It stays while none is open. */
let shown;

/** @type {import("../types.js").View} */
export const filtersView = { name: "filters", title: "Filters", draw, section: sectionInView };

/** Until one is opened, it is the first that has filters. */
function sectionInView() {
  /** @type {Part[][] | undefined} */
  const sections = valueAt(["edition"]) ? undefined : asked("filters_parts").value;
  if (!sections) return undefined;
  const filtered = sections.findIndex((parts) => parts.some((part) => part.is_filtered));
  shown = chosen.section ?? shown ?? Math.max(0, filtered);
  return Math.min(shown, sections.length - 1);
}

function draw() {
  if (valueAt(["edition"])) {
    const why = "The book is printed from a frozen edition, so there is nothing to filter.";
    const go = button("Go to editions", () => choose({ view: "finishing" }));
    return emptyView("These puzzles are fixed", h("p.muted", {}, why), go);
  }
  /** @type {{value?: Part[][], problems?: any[]}} */
  const { value: sections, problems } = asked("filters_parts");
  if (!sections) return problems ? emptyView("Mend the book first", notes(problems)) : waiting();
  const section = sectionInView() ?? 0;
  const parts = sections[section];
  if (!parts) return waiting();
  const place = Math.min(places.get(section) ?? 0, parts.length - 1);
  const given = { section, place };
  const slot = `${section} ${place}`;
  const figures = asked("filters_figures", { ...given, tab }, state.reading, `figures ${slot}`);
  if (heldFor !== slot) held.clear();
  heldFor = slot;
  for (const [key, { reading }] of held) {
    if (figures.isFresh && !figures.problems && !unsaved && reading < state.reading) held.delete(key);
  }
  const title = sectionTitle(section);
  const pick = (/** @type {number} */ next) => (places.set(section, next), redraw());
  const trouble = figures.problems ?? (state.is_working ? [] : state.problems);
  return h(
    "div.sheet.tuning",
    { "aria-busy": !figures.isFresh || held.size > 0 },
    h("header.masthead", {}, h("h2", {}, title), figures.value && summary(figures.value, figures.isFresh)),
    parts.length > 1 &&
      h(
        "div.wrap",
        { role: "group", "aria-label": "Part of the section" },
        parts.map((part, each) => chip(partName(part, parts), each === place, () => pick(each))),
      ),
    figures.value && cards(figures.value, !trouble.length && figures.isFresh),
    // Below the handles, which must not move when a note comes or goes.
    trouble.map((problem) => problemNote({ ...problem, message: elsewhere(problem.key, section) + inWords(problem.message) })),
    figures.value ? boards(given, slot) : !figures.problems && waiting(),
    figures.value && state.progress && h("div.working.card", { key: "working" }, progressBar(state.progress)),
  );
}

/**
 * Another section's problem keeps the book's boards from this one too, so it is shown, and named.
 * @param {Path} key
 * @param {number} section
 */
function elsewhere([start, other], section) {
  return start === "sections" && typeof other === "number" && other !== section ? `In “${sectionTitle(other)}”: ` : "";
}

function waiting() {
  return h("div.empty.waiting", {}, progressBar(state.progress));
}

/**
 * @param {Part} part
 * @param {Part[]} parts
 */
function partName({ group, name, sizes }, parts) {
  const who = group ?? (parts.some((each) => each.group) && "Whole section");
  const isMix = parts.filter((each) => each.group === group).length > 1;
  return [who, (isMix || !who) && name, sizes.join(", ").replaceAll("x", "×")].filter(Boolean).join(" · ");
}

/**
 * @param {{filters: Filter[], sample: number, accepted: number, seconds: number, others: any}} figures
 * @param {boolean} isFresh
 */
function summary({ filters, sample, accepted, seconds, others }, isFresh) {
  const [key, { value = 0 } = {}] = [...held].at(-1) ?? [];
  const moved = filters.find((each) => each.key === key && each.stops.some((stop) => stop.value === value));
  const passing = moved ? outcome(moved, value).accepted : accepted;
  // With one handle ahead of the figures, its own stops still give the exact count.
  const isExact = held.size ? moved && held.size === 1 : isFresh;
  const time = seconds < 1 ? "under a second" : seconds < 90 ? `about ${Math.round(seconds)} s` : `about ${Math.round(seconds / 60)} min`;
  return h(
    "p.muted",
    { role: "status", class: isExact ? "" : "dimmed" },
    h("strong.passing", {}, share(passing, sample)),
    ` of ${several(sample, "board")} tried pass`,
    others.level > 0 && ` · ${share(others.level, sample)} miss the level`,
    others.unproved_count > 0 && ` · ${share(others.unproved_count, sample)} have too many solutions to count`,
    passing > 0 && seconds > 0 && h("span", { class: held.size ? "dimmed" : "" }, ` · ${time} to make`),
  );
}

/**
 * @param {{filters: Filter[], sample: number, place: Path, remedy: any}} figures
 * @param {boolean} mayAdvise
 */
function cards({ filters, sample, place: folded, remedy: looser }, mayAdvise) {
  const place = [...asSpelt(folded), "filters"];
  /** @type {(key: string) => Edit} */
  const removal = (key) => ({ remove: `${Object.keys(valueAt(place) ?? {})}` === key && !unsaved ? place : [...place, key] });
  /** @type {(key: string, value: number, reading?: number) => void} */
  const hold = (key, value, reading = Infinity) => {
    held.delete(key);
    const isBack = reading === Infinity && filters.find((each) => each.key === key)?.limit === value;
    if (!isBack || unsaved || state.is_working) held.set(key, { value, reading });
    redraw();
  };
  /** @type {(key: string, value: number) => Promise<void>} */
  const set = async (key, value) => {
    hold(key, value, state.reading);
    if (!(await edit({ set: [...place, key], value }))) held.delete(key);
  };
  // The spec knows of a lifted filter before the figures do.
  const isLifted = (/** @type {Filter} */ { key, sources }) =>
    sources[0] !== "needed" && (valueAt([...place, key]) ?? (`${sources}` === "here" && "none")) === "none";
  const inForce = filters.filter((each) => held.has(each.key) || (each.limit !== null && !isLifted(each)));
  const offered = filters.filter((each) => !inForce.includes(each) && each.stops.filter(({ count }) => count).length > 1);
  const add = (/** @type {Filter} */ filter) => {
    const tightFirst = filter.key.startsWith("max_") ? filter.stops : [...filter.stops].reverse();
    const usable = tightFirst.filter(({ is_open }) => !is_open);
    const gentle = usable.find(({ value }) => outcome(filter, value).rejected <= GENTLE * sample);
    set(filter.key, (gentle ?? usable[usable.length - 1]).value);
  };
  const card = (/** @type {Filter} */ filter) => {
    const { key, sources } = filter;
    const isOnlyHere = sources.every((source) => source === "here");
    return filterCard(filter, sample, held.get(key)?.value, {
      hold: (value) => hold(key, value),
      set: (value) => set(key, +value),
      lift: () => (held.delete(key), edit(isOnlyHere ? removal(key) : { set: [...place, key], value: "none" })),
      reset: () => edit(removal(key)),
    });
  };
  return [
    inForce.length
      ? h("div.filters", { key: "filters" }, inForce.map(card))
      : h("p.muted", {}, "A filter keeps out boards that you do not want. Nothing is filtered here yet."),
    offered.length > 0 &&
      h(
        "div.wrap.offered",
        { role: "group", "aria-label": "Add a filter" },
        h("span.label", {}, inForce.length ? "Add" : "Add a filter"),
        offered.map((filter) =>
          h("button.chip", { key: filter.key, title: aboutOf(filter.key), onclick: () => add(filter) }, icon("add"), nameOf(filter.key)),
        ),
      ),
    mayAdvise &&
      Object.keys(looser).length > 0 &&
      h(
        "div.note.notice",
        {},
        icon("note"),
        h("div", {}, "None of the boards tried gets through these filters.", remedy({ remedies: [{ place: folded, keys: { filters: looser } }] })),
      ),
  ];
}

/**
 * @param {{section: number, place: number}} given
 * @param {string} slot
 */
function boards(given, slot) {
  const own = asked("filters_boards", given, state.reading, `boards ${slot}`);
  const missed = asked("filters_misses", { ...given, tab }, state.reading, `misses ${slot}`);
  /** @type {(heading: string, answer: typeof own, few: (all: any[]) => any[], tile: (each: any) => Node) => Node | false} */
  const shelf = (heading, { value, isFresh }, few, tile) =>
    value?.length > 0 &&
    h(
      "section.shelf",
      { key: heading, "aria-label": heading },
      h(
        "div.row",
        {},
        h("h3.caps", {}, heading),
        value.length > ROW && button(isShowingAll ? "Fewer" : "More", () => ((isShowingAll = !isShowingAll), redraw()), { class: "link" }),
      ),
      h("div.boards", { class: isFresh ? "" : "dimmed" }, (isShowingAll ? value : few(value)).map(tile)),
    );
  return [
    shelf("In the book", own, spread, ({ svg, number, measures }) => {
      // A maze's two ends count as clues, which tells nothing about it.
      const telling = measures.solutions > 1 ? "solutions" : measures.clues > 2 ? "clues" : "cells";
      const facts = [capital(measures.level), measured(telling, measures)];
      return board(svg, `Puzzle ${number}`, {}, h("strong", {}, number), h("span.muted", {}, facts.join(" · ")));
    }),
    shelf("Just missed", missed, (all) => all.slice(0, ROW), ({ svg, fails, measures }) => {
      const why = fails.map((/** @type {string} */ test) => fault(test, measures)).join(", ");
      return board(svg, "A rejected board", {}, h("span.fault", {}, why));
    }),
  ];
}

/**
 * A row that runs from the first to the last.
 * @param {any[]} all
 */
function spread(all) {
  return all.length > ROW ? Array.from({ length: ROW }, (_, n) => all[Math.round((n * (all.length - 1)) / (ROW - 1))]) : all;
}
