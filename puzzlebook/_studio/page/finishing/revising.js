/** Revising an edition by sight: marks on its boards, saved together as a new edition. */

import { board } from "../board.js";
import { act, asked, editingAsSeen } from "../calls.js";
import { h } from "../dom.js";
import { capital } from "../filters/words.js";
import { listOf, redraw, valueAt } from "../store.js";
import { button, chip, icon, iconButton, notes, several } from "../widgets.js";
import { run, running, status } from "./jobs.js";

/**
 * @typedef {object} Revision
 * @property {string} old
 * @property {string} name
 * @property {number} start
 * @property {Set<number>} replaced
 * @property {Set<number>} dropped
 * @property {Map<number, number>} moved
 * @property {string[]} account  What the last revision changed.
 */

/** @type {Revision | null} */
export let revision = null;
/** @type {Map<string, Revision>} By edition, so that marks outlast leaving the screen. */
const begun = new Map();
/** @type {number | null} */
let dragged = null;

/**
 * @param {string} old
 * @param {string} name
 */
export function startRevising(old, name, start = 0, account = /** @type {string[]} */ ([])) {
  const fresh = { old, name, start, replaced: new Set(), dropped: new Set(), moved: new Map(), account };
  revision = unsavedRevisions().find((each) => each.old === old) ?? fresh;
  begun.set(old, revision);
  redraw();
}

export function stopRevising() {
  revision = null;
  redraw();
}

const marksOf = (/** @type {Revision} */ { replaced, dropped, moved }) => new Set([...replaced, ...dropped, ...moved.keys()]).size;

export const unsavedRevisions = () => [...begun.values()].filter(marksOf);

/** @param {Revision} left */
export function unsavedNote(left) {
  return h(
    "div.note.notice",
    {},
    icon("note"),
    h("span.grow", {}, `You have marked ${several(marksOf(left), "change")} to ${left.old}. Nothing changes in the book until you save.`),
    button("Go on revising", () => startRevising(left.old, left.name), { class: "link" }),
    button("Discard", () => (begun.delete(left.old), redraw()), { class: "link" }),
  );
}

/** @param {Revision} now */
function save({ old, name, start, replaced, dropped, moved }) {
  return run("revise", async () => {
    const edit = editingAsSeen();
    const changes = { replaced: [...replaced], dropped: [...dropped], moved: [...moved] };
    const made = await act("edition_revise", { old, new: name.trim(), ...changes });
    if (!made) return;
    begun.delete(old);
    // The sections give the chapters their titles in order, so one that is emptied goes from both.
    const gone = listOf(valueAt(["sections"])).length ? made.gone.reverse() : [];
    await edit({ set: ["edition"], value: made.path }, ...gone.map((/** @type {number} */ place) => ({ remove: ["sections", place] })));
    const next = name.trim().replace(/\d*$/, (digits) => (digits ? `${+digits + 1}` : "-2"));
    const lines = made.lines.map((/** @type {string} */ line) => line.replace(/ \(.*/, "."));
    startRevising(name.trim(), next, dropped.size ? 0 : start, [`Saved as ${name}, which the book now has.`, ...lines]);
  });
}

/** @param {Revision} now */
export function revising(now) {
  const { value, problems, isFresh } = asked("edition_boards", { name: now.old, start: now.start }, 0, `edition ${now.old}`);
  const { boards = [], count = 0, step = 1, copies = 1 } = value ?? {};
  const marks = marksOf(now);
  const turn = (/** @type {number} */ by) => () => ((now.start += by), redraw());
  /** @type {any[][]} */
  const sections = [];
  for (const each of boards) {
    if (sections.at(-1)?.[0].section === each.section) sections.at(-1)?.push(each);
    else sections.push([each]);
  }
  const shelf = (/** @type {any[]} */ some) =>
    h("section.shelf", {}, h("h3.caps", {}, some[0].section), h("div.boards", { class: isFresh ? "" : "dimmed" }, some.map((each) => tile(each, now, count))));
  return h(
    "div.sheet.revising",
    {},
    h(
      "div.stack.top",
      {},
      h(
        "header.masthead",
        {},
        iconButton("back", "Back to Finishing", stopRevising),
        h("h2.grow", {}, `Revise ${now.old}`),
        h("label.row", {}, h("span.label", {}, "Save as"), h("input", { value: now.name, oninput: (/** @type {any} */ { target }) => (now.name = target.value) })),
        button(marks ? `Save ${several(marks, "change")}` : "Save", () => save(now), { class: "primary", disabled: !marks || Boolean(running) }),
      ),
      h(
        "div.row",
        {},
        h("p.muted.grow", {}, `Mark what should change, or drag a board to its new place. ${now.old} itself is kept.`, copies > 1 && " A change is made in every copy."),
        count > step && [
          iconButton("back", "Earlier puzzles", turn(-step), { disabled: !now.start }),
          h("span.muted", {}, `${now.start + 1}–${Math.min(count, now.start + step)} of ${count.toLocaleString("en")}`),
          iconButton("on", "Later puzzles", turn(step), { disabled: now.start + step >= count }),
        ],
      ),
      status("revise"),
      now.account.length > 0 && !marks && h("p.note.good", { role: "status" }, now.account.join(" ")),
    ),
    notes(problems ?? []),
    sections.map(shelf),
  );
}

/**
 * @param {{number: number, level: string, svg: string}} puzzle
 * @param {Revision} now
 * @param {number} count
 */
function tile({ number, level, svg }, { replaced, dropped, moved }, count) {
  /** @type {(marks: Set<number>, ...others: {delete: (number: number) => unknown}[]) => () => void} */
  const toggle = (marks, ...others) => () => {
    if (!marks.delete(number)) marks.add(number);
    for (const each of others) each.delete(number);
    redraw();
  };
  /** @type {(from: number, to: number) => void} */
  const move = (from, to) => {
    if (to && to !== from) (moved.set(from, to), dropped.delete(from));
    else moved.delete(from);
    redraw();
  };
  const onchange = (/** @type {any} */ { target }) => move(number, Math.round(+target.value));
  const dragging = {
    draggable: "true",
    ondragstart: (/** @type {DragEvent} */ event) => ((dragged = number), event.dataTransfer?.setData("text/x-puzzle", `${number}`)),
    ondragend: () => (dragged = null),
    ondragover: (/** @type {DragEvent} */ event) => dragged && event.preventDefault(),
    ondrop: (/** @type {DragEvent} */ event) => dragged && (event.preventDefault(), event.stopPropagation(), move(dragged, number)),
  };
  const mark = dropped.has(number) ? "dropped" : replaced.has(number) ? "replaced" : moved.has(number) ? "moved" : "";
  return board(
    svg,
    `Puzzle ${number}`,
    { key: number, class: mark, ...dragging },
    h(
      "div.row",
      {},
      h("strong", {}, number),
      h("span.muted.grow", {}, capital(level)),
      h("input", { type: "number", min: 1, max: count, value: moved.get(number) ?? "", placeholder: "Move to", "aria-label": `Move ${number} to`, onchange }),
    ),
    h(
      "div.row",
      {},
      chip("Replace", replaced.has(number), toggle(replaced, dropped), { "aria-label": `Replace ${number}` }),
      chip("Drop", dropped.has(number), toggle(dropped, replaced, moved), { "aria-label": `Drop ${number}` }),
    ),
  );
}
