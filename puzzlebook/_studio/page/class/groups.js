/** The pupils, in a column for each group, with what that group gets. */

import { h } from "../dom.js";
import { asSpelt, isSameGroup } from "../groups.js";
import { problemNote } from "../problems.js";
import { listOf, problemsAt, redraw, say } from "../store.js";
import { chip, icon, iconButton, labelled, select, several } from "../widgets.js";
import { groupNames, keysOf, pupils, renameGroup, setGroupKey, setPupil } from "./roster.js";

/** @import {Pupil} from "./roster.js" */

const LEVELS = ["Easy", "Medium", "Hard", "Expert"];
/** @type {number | null} The place of the pupil who is being dragged. */
let dragged = null;
/** @type {string | null} */
let target = null;

export function groupColumns() {
  const [names, all] = [groupNames(), pupils()];
  const columns = all.some(({ group }) => !group) ? ["", ...names] : names;
  return h("div.groups", { class: names.length ? "" : "ungrouped" }, columns.map((name) => column(name, names, all)));
}

/**
 * @param {string} name
 * @param {string[]} names
 * @param {Pupil[]} all
 */
function column(name, names, all) {
  const members = [...all.entries()].filter(([, { group }]) => isSameGroup(group, name));
  const add = (/** @type {any} */ { target: field }) => {
    const typed = field.value.trim();
    field.value = "";
    if (typed) setPupil(all.length, { name: typed, group: name });
  };
  const ondragover = (/** @type {DragEvent} */ event) => {
    if (dragged === null) return;
    event.preventDefault();
    if (target !== name) ((target = name), redraw());
  };
  const ondrop = (/** @type {DragEvent} */ event) => {
    if (dragged === null) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isSameGroup(all[dragged].group, name)) setPupil(dragged, { ...all[dragged], group: name });
    dragged = target = null;
    redraw();
  };
  return h(
    "section.card.group",
    { key: name, class: target === name ? "over" : "", "aria-label": name || "Pupils without a group", ondragover, ondrop },
    head(name, names, members.length),
    h("ul", {}, members.map(([place, pupil]) => row(place, pupil, names))),
    !members.length && h("p.muted.hint", {}, "Drag pupils here."),
    h("label.row.newcomer", {}, icon("add"), h("input", { placeholder: "Add a pupil", "aria-label": `Add a pupil${name && ` to ${name}`}`, dir: "auto", maxlength: 100, onchange: add })),
  );
}

/**
 * @param {string} name
 * @param {string[]} names
 * @param {number} count
 */
function head(name, names, count) {
  const who = name || (names.length ? "No group" : "Everyone");
  const { size, level, ...others } = keysOf(name);
  const words = (/** @type {any} */ value) => listOf(value).flatMap((each) => `${each}`.split(/[,;]/)).map((each) => each.trim()).filter(Boolean);
  const sizes = (/** @type {any} */ value) => words(value).map((each) => each.replace(/^\d+$/, "$&×$&").replace("x", "×")).join(", ");
  const usual = words(keysOf("").level).map((each) => each.toLowerCase());
  const levels = words(level).map((each) => each.toLowerCase());
  /** @type {(key: string, values: string[]) => void} */
  const set = (key, values) => (setGroupKey(name, key, values.length === 1 ? values[0] : values), redraw());
  const toggle = (/** @type {string} */ picked) =>
    set("level", LEVELS.map((each) => each.toLowerCase()).filter((each) => levels.includes(each) !== (each === picked)));
  const rename = (/** @type {any} */ { target: field }) => {
    const typed = field.value.trim();
    const isTaken = names.some((each) => each !== name && isSameGroup(each, typed));
    if (isTaken) say(`There is a group called ${typed} already.`, true);
    if (typed && !isTaken) renameGroup(name, typed);
    else field.value = name;
  };
  const onchange = (/** @type {any} */ { target: field }) => set("size", words(field.value.replaceAll("×", "x")).map((each) => each.replace(/^(\d+) ?x ?\1$/, "$1")));
  return h(
    "header.stack",
    {},
    h(
      "div.row",
      {},
      name
        ? h("input.bare.title", { value: name, "aria-label": `Name of the group ${name}`, dir: "auto", onchange: rename })
        : h("h3.grow", {}, who),
      h("span.muted", {}, several(count, "pupil")),
      name && iconButton("close", `Remove the group ${name}`, () => renameGroup(name, "")),
    ),
    labelled("Board size", h("input", { value: sizes(size), placeholder: sizes(keysOf("").size) || "As in each section", "aria-label": `Board size for ${who}`, onchange })),
    h(
      "div.wrap.levels",
      { role: "group", "aria-label": `Levels for ${who}` },
      LEVELS.map((each) => chip(each, (levels.length ? levels : usual).includes(each.toLowerCase()), () => toggle(each.toLowerCase()))),
    ),
    Object.keys(others).length > 0 && h("p.muted.small", {}, `Also its own ${Object.keys(others).join(", ").replaceAll("_", " ")}.`),
    name && problemsAt(asSpelt(["groups", name])).map((problem) => problemNote(problem)),
  );
}

/**
 * @param {number} place
 * @param {Pupil} pupil
 * @param {string[]} names
 */
function row(place, pupil, names) {
  const rename = (/** @type {any} */ { target: field }) => {
    if (field.value.trim()) setPupil(place, { ...pupil, name: field.value.trim() });
    else field.value = pupil.name;
  };
  const ondragstart = (/** @type {DragEvent} */ event) => {
    dragged = place;
    event.dataTransfer?.setData("text/x-pupil", `${place}`);
  };
  /** @type {[string, string][]} */
  const options = [["", "No group"], ...names.map((each) => /** @type {[string, string]} */ ([each, each]))];
  const own = names.find((each) => isSameGroup(each, pupil.group)) ?? "";
  const isGrouped = names.length > 0;
  return h(
    "li.row",
    { draggable: isGrouped && "true", ondragstart, ondragend: () => ((dragged = target = null), redraw()) },
    isGrouped && h("span.grip", { "aria-hidden": true }),
    h("input.bare", { value: pupil.name, "aria-label": `Name of ${pupil.name}`, dir: "auto", maxlength: 100, onchange: rename }),
    isGrouped &&
      h(
        "span.mover",
        { title: "Move to another group" },
        icon("on"),
        select(options, own, (group) => setPupil(place, { ...pupil, group }), { "aria-label": `Group of ${pupil.name}` }),
      ),
    iconButton("close", `Remove ${pupil.name}`, () => setPupil(place, null)),
  );
}
