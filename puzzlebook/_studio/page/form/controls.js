/** The control for a value that is not a map: chosen, switched, typed, listed or uploaded. */

import { complain, edit, editingAsSeen, upload } from "../calls.js";
import { h } from "../dom.js";
import { isMap, itemsAt, listOf, redraw, valueAt } from "../store.js";
import { button, chip, fileButton, icon, iconButton, select } from "../widgets.js";
import { textInput } from "./inputs.js";
import { catalogue, clearing, setting, waysOf } from "./schema.js";
import { BLANKS, wordsFor } from "./words.js";

/** @import {Path} from "../types.js" */

/**
 * A key in its place.
 * @typedef {object} Slot
 * @property {Path} path
 * @property {any} schema
 * @property {string} label
 * @property {any} [fallback]  What holds while it has no value of its own.
 * @property {string} [from]  Where that comes from, unless it is the default.
 * @property {boolean} [isFaulty]
 */

const MOST_CHIPS = 5;
const LIVE = ["title", "subtitle", "author", "badge", "blurb", "dedication", "copyright", "intro"];
const COLOUR = /^#[\da-f]{6}$/i;

/** The list to which an item is being added. */
let growing = "";

/** @param {any} value */
export const folded = (value) => `${value ?? ""}`.trim().toLowerCase();

/**
 * An empty value takes the key out, and two quotes give it an empty text.
 * @param {Path} path
 * @param {any} value
 */
export const giving = (path, value) =>
  value.length === 0 ? clearing(path) : setting(path, value === '""' ? "" : value);

/** @param {any[]} items */
const lone = (items) => (items.length === 1 ? items[0] : items);

/** @param {Slot} slot */
export function control(slot) {
  const { path, schema, label } = slot;
  const ways = waysOf(schema);
  const item = ways.item && waysOf(ways.item);
  const value = valueAt(path) ?? slot.fallback;
  const pick = (/** @type {any} */ picked) => edit(giving(path, picked));
  const words = (/** @type {string} */ option) => wordsFor(path.at(-1) ?? "", option);
  if (ways.isSwitch && !ways.isText && !ways.options.length) {
    const checked = ["true", "yes", "on"].includes(folded(value));
    const onchange = () => edit(setting(path, !checked));
    const named = { "aria-label": label, id: `${path}` };
    return h("input.switch", { type: "checkbox", role: "switch", checked, onchange, ...named });
  }
  if (item?.options.length && !item.isText) {
    const own = valueAt(path) === undefined ? listOf(slot.fallback) : itemsAt(path);
    const on = own.filter((each) => !isMap(each)).map(folded);
    const toggle = (/** @type {string} */ option) =>
      pick(lone(on.includes(option) ? on.filter((each) => each !== option) : added(on, option)));
    const added = (/** @type {string[]} */ some, /** @type {string} */ option) =>
      [...some, option].sort((a, b) => item.options.indexOf(a) - item.options.indexOf(b));
    const chips = item.options.map((/** @type {string} */ each) =>
      chip(words(each), on.includes(each), () => toggle(each)),
    );
    const isAutomatic = path.at(-1) === "level" && !own.length;
    const none = isAutomatic && h("p.help", { key: "none" }, "Automatic, until you choose one or more.");
    return h("div.wrap", { role: "group", "aria-label": label }, chips, none);
  }
  if (ways.options.length && !ways.isText && !item) {
    const now = ways.options.find((option) => folded(option) === folded(value)) ?? `${value ?? ""}`;
    if (ways.options.length <= MOST_CHIPS) {
      // With no default to click on, a second click is the way back to it.
      const next = (/** @type {string} */ each) => (each === now && !slot.fallback ? "" : each);
      const chips = ways.options.map((o) => chip(words(o), o === now, () => pick(next(o))));
      return h("div.wrap", { role: "group", "aria-label": label }, chips);
    }
    /** @type {[string, string][]} */
    const named = ways.options.map((each) => [each, words(each)]);
    if (!ways.options.includes(now)) named.unshift([now, isMap(value) ? "" : now]);
    return select(named, now, pick, { "aria-label": label, id: `${path}` });
  }
  if (item && ways.item && !item.isNumber) return rows(slot, ways.item);
  const shown = (/** @type {any} */ each) => listOf(each).join(item ? ", " : "-");
  const editFor = (/** @type {string} */ text) =>
    giving(path, item ? lone(text.split(/\s*[,;]\s*/).filter(Boolean)) : text);
  const own = valueAt(path);
  return typed(slot, isMap(own) ? own : own === "" ? '""' : shown(own), editFor, shown(slot.fallback));
}

/**
 * A list, with a line for each item.
 * @param {Slot} slot
 * @param {any} item
 */
function rows(slot, item) {
  const { path, label } = slot;
  const isColours = COLOUR.test(listOf(slot.fallback)[0]);
  const items = valueAt(path) === undefined && isColours ? listOf(slot.fallback) : itemsAt(path);
  const isGrowing = growing === `${path}` || !items.length;
  const schema = { ...item, holds: slot.schema.holds, description: slot.schema.description };
  schema.suggested = [...waysOf(slot.schema).options, ...(slot.schema.suggested ?? [])];
  const lines = [...items, ...(isGrowing ? [""] : [])].map((value, place) => {
    const editFor = (/** @type {any} */ text) => {
      growing = "";
      const all = [...items.slice(0, place), text, ...items.slice(place + 1)];
      return giving(path, lone(all.filter((each) => each !== "")));
    };
    const own = { path: [...path, place], schema, label: place ? `${label} ${place + 1}` : label };
    const fallback = isColours ? listOf(slot.fallback)[0] : "";
    const remove = iconButton("close", `Remove ${own.label}`, () => edit(editFor("")));
    const hint = items.length || isMap(slot.fallback) ? "" : listOf(slot.fallback).join(", ");
    const line = typed({ ...own, fallback, isFaulty: slot.isFaulty }, value, editFor, hint);
    return h("div.row", {}, line, items.length > 1 && remove);
  });
  const add = () => ((growing = `${path}`), redraw());
  const more = { class: "link", "aria-label": `Add to ${label}` };
  return h("div.rows", {}, lines, !isGrowing && button([icon("add"), "Add"], add, more));
}

/**
 * One text, with a way to choose it where it may be a file or a colour.
 * @param {Slot} slot
 * @param {any} value
 * @param {(value: any) => import("../types.js").Edit} editFor
 * @param {string} placeholder
 */
function typed({ path, schema, label, fallback, isFaulty }, value, editFor, placeholder) {
  const holds = schema.holds ?? [];
  const key = `${path.filter((part) => typeof part === "string").at(-1)}`;
  const isProse = holds.includes("prose") && !holds.includes("file");
  if (isProse && isMap(value)) {
    const remove = iconButton("close", `Remove ${label}`, () => edit(editFor("")));
    return h("div.row.attached", {}, icon("file"), h("span.grow", {}, value.file), remove);
  }
  const text = isMap(value) ? (value.file ?? "") : listOf(value).join("/");
  const suggested = [...waysOf(schema).options, ...(schema.suggested ?? [])];
  const input = textInput(path, text, editFor, {
    "aria-label": label,
    "aria-invalid": Boolean(isFaulty),
    id: `${path}`,
    list: suggested.length ? `${path} list` : null,
    placeholder: holds.includes("date") ? "Such as 2027-01-31" : placeholder || BLANKS[key],
    isLive: LIVE.includes(key),
    isLong: isProse || text.includes("\n"),
  });
  const take = async (/** @type {File[]} */ [file]) => {
    const editAsSeen = editingAsSeen();
    const name = await upload(file).catch(complain);
    if (name) editAsSeen(editFor(isProse ? { file: name } : name));
  };
  const mayBeFile = holds.includes("file") || /(picture|puzzle) files|an image/i.test(schema.description);
  const accept = isProse ? catalogue()?.uploads.text.join() : null;
  const named = { "aria-label": `Choose a file for ${label}`, accept };
  const colour = COLOUR.test(fallback) && {
    type: "color",
    "aria-label": `Choose ${label}`,
    value: COLOUR.test(text) ? text : fallback,
    onchange: (/** @type {any} */ { target }) => edit(editFor(target.value)),
  };
  const options = suggested.map((each) => h("option", { value: each }));
  return h(
    "div.row.grow.entry",
    {},
    colour && h("input", colour),
    input,
    (isProse || (mayBeFile && key !== "series")) && fileButton(icon("upload"), take, named),
    options.length > 0 && h("datalist", { id: `${path} list` }, options),
  );
}
