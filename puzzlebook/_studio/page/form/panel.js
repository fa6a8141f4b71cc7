/** The side panel: a card for the book, one for its layouts, and one for each section. */

import { edit } from "../calls.js";
import { h } from "../dom.js";
import { askAbout } from "../dropping.js";
import { choose, chosen, isMap, itemsAt, layoutName, listOf, problemsAt, state, valueAt } from "../store.js";
import { button, emptyView, fileButton, icon, iconButton, several } from "../widgets.js";
import { bookForm, layoutsForm } from "./book.js";
import { itemButtons, ownNotes } from "./fields.js";
import { kindTiles } from "./pickers.js";
import { catalogue } from "./schema.js";
import { isFrozen, sectionForm, sectionTitle, sizesAt } from "./section.js";
import { layoutTitle } from "./words.js";

/** @import {Child} from "../dom.js" */

/** The section that is being dragged. */
let dragged = -1;

/** @param {number} [inView]  The section that the view beside it is about. */
export function sidePanel(inView) {
  if (!state.file.data) {
    const mend = button("Open the YAML", () => choose({ view: "yaml" }), { class: "primary" });
    return h("aside.side", {}, emptyView(`${state.file.name} cannot be read`, mend));
  }
  const outline = state.printed[layoutName()];
  const puzzles = outline?.sections.reduce((sum, { count }) => sum + count, 0);
  const totals = outline && [
    several(puzzles, "puzzle") + (outline.copies > 1 ? " each" : ""),
    several(outline.files[""].count, "page"),
  ];
  const ofBook = state.problems.filter(({ key }) => key.length && !/^(sections|layouts)$/.test(`${key[0]}`));
  const layouts = state.plan?.layouts.map((each) => layoutTitle(each.name, each.description));
  const named = (/** @type {string} */ card) => ({
    isOpen: chosen.card === card && chosen.section === null,
    open: (/** @type {boolean} */ isOpen) => choose({ card: isOpen ? card : "", section: null }),
  });
  return h(
    "aside.side",
    { "aria-label": "The book" },
    card(`${valueAt(["title"]) ?? "Untitled"}`, "Title, look and language", bookForm, {
      ...named("book"),
      isFaulty: ofBook.length > 0,
    }),
    card("Paper or tablet", layouts?.join(", "), layoutsForm, {
      ...named("layouts"),
      isFaulty: problemsAt(["layouts"]).length > 0,
    }),
    h("div.row.heading", {}, h("h2.caps.grow", {}, valueAt(["edition"]) === undefined ? "Sections" : "Frozen"), h("span.muted", {}, totals?.join(" · "))),
    h("div.sections", {}, ownNotes(["sections"]), itemsAt(["sections"]).map((keys, place) => sectionCard(keys, place, place === inView))),
    h(
      "div.row.adding",
      {},
      valueAt(["edition"]) === undefined && button([icon("add"), "Add a section"], addSection),
      fileButton([icon("upload"), "Add a file"], askAbout, { multiple: true }),
    ),
  );
}

/**
 * @param {string} title
 * @param {Child} summary
 * @param {() => Child} form
 * @param {{isOpen: boolean, open: (isOpen: boolean) => void, isFaulty: boolean}} how
 */
function card(title, summary, form, { isOpen, open, isFaulty }, head = {}, whole = {}) {
  const onclick = (/** @type {any} */ { currentTarget }) => {
    open(!isOpen);
    requestAnimationFrame(() => currentTarget.parentElement.scrollIntoView({ block: "nearest" }));
  };
  return h(
    "section.panel",
    { class: [isOpen && "open", isFaulty && "faulty"].filter(Boolean).join(" "), ...whole },
    h(
      "button.summary",
      { "aria-expanded": isOpen, onclick, ...head },
      h("span.grow", {}, h("strong.cut", { dir: "auto" }, title), h("span.muted.facts", {}, summary)),
      isFaulty && h("span.flag", { role: "img", "aria-label": "has a problem" }, icon("warning")),
      icon(isOpen ? "up" : "down"),
    ),
    isOpen && catalogue() && h("div.fields", {}, form()),
  );
}

/**
 * @param {any} keys
 * @param {number} place
 * @param {boolean} isInView
 */
function sectionCard(keys, place, isInView) {
  const path = ["sections", place];
  const printed = state.printed[layoutName()]?.sections[place];
  const title = sectionTitle(place);
  const levels = itemsAt([...path, "level"]).filter((each) => typeof each === "string");
  const count = Number(keys?.mix ? printed?.count : (keys?.count ?? printed?.count));
  const kinds = [keys, ...listOf(keys?.mix)].flatMap((each) => each?.kind ?? []);
  const facts = [
    count && several(count, "puzzle"),
    keys?.title && state.plan && kinds.map((kind) => state.plan?.kinds[kind] ?? kind).join(", "),
    sizesAt(path),
    levels.length > 2 ? `${levels[0]} to ${levels.at(-1)}` : levels.join(", "),
    isMap(keys?.level) && "levels by the day",
    keys?.from,
  ].filter((fact) => fact !== title);
  const open = (/** @type {boolean} */ isOpen) => {
    choose({ section: isOpen ? place : null, card: "" });
    if (isOpen && printed?.page) choose({ page: printed.page, file: "", menu: "" });
  };
  const follow = (/** @type {number | null} */ section) => choose({ section });
  const copy = async () => {
    const value = Object.fromEntries(Object.entries(keys).filter(([key]) => key !== "skip"));
    if (await edit({ insert: ["sections", place + 1], value })) follow(place + 1);
  };
  const form = () => [
    sectionForm(path),
    !isFrozen() && h("div.row.ends", {}, iconButton("copy", `Copy ${title}`, copy), itemButtons(path, title, follow)),
  ];
  const how = { isOpen: chosen.section === place, open, isFaulty: problemsAt(path).length > 0 };
  const ondragstart = (/** @type {DragEvent} */ event) => {
    dragged = place;
    event.dataTransfer?.setData("text/plain", title);
  };
  const target = {
    "aria-current": isInView,
    ondragover: (/** @type {Event} */ event) => dragged >= 0 && event.preventDefault(),
    async ondrop(/** @type {Event} */ event) {
      if (dragged < 0) return;
      event.preventDefault();
      if (await edit({ move: ["sections", dragged], to: place })) follow(null);
    },
  };
  const head = { draggable: `${!isFrozen()}`, ondragstart, ondragend: () => (dragged = -1) };
  return card(title, facts.filter(Boolean).join(" · "), form, how, head, target);
}

function addSection() {
  const add = async (/** @type {string} */ kind) => {
    const section = itemsAt(["sections"]).length;
    choose({ dialog: null });
    const value = { kind, count: valueAt(["pupils"]) === undefined ? 8 : 4 };
    if (await edit({ insert: ["sections", section], value })) {
      choose({ section, card: "", turnToSection: section });
    }
  };
  const body = () => h("div.large", {}, kindTiles(undefined, add));
  choose({ dialog: { title: "Which kind of puzzle?", body } });
}
