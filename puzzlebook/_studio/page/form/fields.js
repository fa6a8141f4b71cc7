/** Fields from the schema: each with its label, its control, its origin and its problems. */

import { asked, edit } from "../calls.js";
import { h } from "../dom.js";
import { problemNote, worded } from "../problems.js";
import { isMap, itemsAt, listOf, problemsAt, redraw, state, valueAt } from "../store.js";
import { button, icon, iconButton, select } from "../widgets.js";
import { control } from "./controls.js";
import { clearing, setting, waysOf } from "./schema.js";
import { helpFor, labelOf, usualOrder } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Path} from "../types.js" */
/** @import {Slot} from "./controls.js" */

/**
 * A map of keys in the spec, such as the book, a section or a layout.
 * @typedef {object} Scope
 * @property {Path} path
 * @property {Record<string, any>} keys  The schema of each key that applies.
 * @property {(key: string) => {fallback: any, from?: string} | undefined} [inherit]
 * @property {Record<string, (slot: Slot) => Child>} [controls]  In place of the usual ones.
 */

/** @type {Map<string, boolean>} Whether each fold is open, once it has been clicked. */
const folds = new Map();
/** @type {Map<string, number>} The sort of map chosen for a key that has none yet, from 1. */
const sorts = new Map();

/**
 * Problems and notices at the path or under it.
 * @param {Path} path
 */
export const findings = (path) => problemsAt(path, [...state.problems, ...state.notices]);

/**
 * Those at the path itself, which no field under it shows.
 * @param {Path} path
 */
export function ownNotes(path) {
  const own = findings(path).filter(({ key }) => key.length === path.length);
  return own.map((each) => problemNote(each));
}

/**
 * A problem inside opens it.
 * @param {Path} name
 * @param {Child} words
 * @param {() => Child} inside
 */
export function fold(name, words, inside, hasProblem = problemsAt(name).length > 0) {
  if (hasProblem) folds.set(`${name}`, true);
  const isOpen = folds.get(`${name}`) ?? false;
  const toggle = () => (folds.set(`${name}`, !isOpen), redraw());
  return h(
    "div.fold",
    { key: `${name}`, "data-key": name.at(-1) },
    button([icon(isOpen ? "down" : "on"), words], toggle, { class: "link", "aria-expanded": isOpen }),
    isOpen && h("div.fields", {}, inside()),
  );
}

/**
 * The common keys, and then the rest under "More". A key that is written is always offered.
 * @param {Scope} scope
 * @param {string[]} common  Two with a space between them share a line.
 * @param {string[]} elsewhere  Keys that the caller shows.
 */
export function fields(scope, common, elsewhere = []) {
  const own = valueAt(scope.path);
  const written = isMap(own) ? Object.keys(own) : [];
  const all = [...new Set([...Object.keys(scope.keys), ...written])];
  const lines = common.map((line) => line.split(" ").filter((key) => all.includes(key)));
  const rest = usualOrder(all).filter((key) => !lines.flat().includes(key) && !elsewhere.includes(key));
  const set = rest.filter((key) => written.includes(key));
  const names = [...new Set([...set, ...rest])].map((key) => labelOf([...scope.path, key]));
  const summary = h("span.muted.cut", {}, names.slice(0, 4).join(", ").toLowerCase());
  const hasProblem = rest.some((key) => problemsAt([...scope.path, key]).length);
  const more = () => rest.map((key) => field(scope, key, true));
  return [
    ...lines.flatMap((keys) =>
      keys.length > 1
        ? h("div.pair", {}, keys.map((key) => field(scope, key)))
        : keys.map((key) => field(scope, key)),
    ),
    rest.length > 0 && fold([...scope.path, "…"], ["More", summary], more, hasProblem),
  ];
}

/**
 * @param {Scope} scope
 * @param {string} key
 * @returns {HTMLElement}
 */
export function field(scope, key, hasHelp = false) {
  const path = [...scope.path, key];
  const schema = scope.keys[key] ?? {};
  const label = schema.label ?? (key in scope.keys ? labelOf(path) : key);
  const inherited = scope.inherit?.(key);
  /** @type {Slot} */
  const slot = { path, schema, label, fallback: schema.usual, ...inherited };
  slot.isFaulty = problemsAt(path).length > 0;
  const special = scope.controls?.[key];
  const ways = waysOf(schema);
  const maps = ways.maps.filter((each) => !schema.holds?.includes("prose") || !each.properties);
  const isPlain = ways.isText || ways.isSwitch || ways.options.length > 0 || Boolean(ways.item);
  const help = hasHelp && schema.description && h("p.help", {}, worded(helpFor(schema.description)));
  const item = ways.item && waysOf(ways.item);
  const isMaps = item?.maps.length && !item.isText;
  if (!special && (isMaps || (maps.length && !isPlain))) {
    const body = () => (isMaps ? listOfMaps(slot, item.maps[0]) : mapFields(slot, maps[0]));
    const inside = () => [help, ownNotes(path), body()];
    return fold(path, [label, valueAt(path) !== undefined && h("span.dot")], inside);
  }
  const map = special ? undefined : mapOf(path, maps);
  const notes = findings(path).filter(
    ({ key }) => key.length === path.length || !(map || schema.hasFields),
  );
  return h(
    "div.field",
    {
      key,
      "data-key": key,
      class: ways.isSwitch && !ways.isText && "switched",
      title: !hasHelp && schema.description && helpFor(schema.description),
    },
    h(
      "div.row.head",
      {},
      h("label.label", { for: `${path}` }, label),
      origin(slot, hasHelp || !(key in scope.keys)),
      !special && maps.length > 0 && (map || !schema.isSimple) && sortOfMap(slot, maps, map),
    ),
    special ? special(slot) : map ? h("div.fields.inner", {}, mapFields(slot, map)) : control(slot),
    help,
    notes.map((each) => problemNote(each, { isAtField: true })),
  );
}

/**
 * Where the value comes from, or a way to go back to that.
 * @param {Slot} slot
 * @param {boolean} mayReset
 */
function origin({ path, label, from, fallback }, mayReset) {
  if (valueAt(path) === undefined) {
    const words = from ? `from ${from}` : fallback !== undefined && fallback !== "" && "default";
    return h("span.origin.grow", {}, words);
  }
  const { text, version } = state.file;
  const mayBeShared = /[\s[,]\*[^\s*]/.test(text);
  const anchor = mayBeShared && asked("anchor", { path }, version, `anchor ${path}`).value?.name;
  const reset = () => edit(clearing(path));
  return [
    h("span.origin.grow", {}, anchor && `shared through &${anchor}`),
    (mayReset || from) && button("Reset", reset, { class: "link", "aria-label": `Reset ${label}` }),
  ];
}

/**
 * Of the sorts of map that a key may be, the one that it is or is about to be.
 * @param {Path} path
 * @param {any[]} maps
 */
function mapOf(path, maps) {
  const value = valueAt(path);
  if (!isMap(value)) return maps[(sorts.get(`${path}`) ?? 0) - 1];
  const fits = (/** @type {any} */ map) => Object.keys(value).some((key) => map.properties?.[key]);
  return maps.find(fits) ?? maps[0];
}

/**
 * @param {Slot} slot
 * @param {any[]} maps
 * @param {any} current
 */
function sortOfMap({ path, label }, maps, current) {
  const names = maps.map(({ properties }) => Object.keys(properties ?? { name: 0 }));
  const words = names.map((keys) =>
    keys[0] === "mon" ? "By day of the week" : `By ${keys.slice(0, 2).join(", ")}${keys[2] ? "…" : ""}`,
  );
  const pick = (/** @type {string} */ place) => {
    sorts.set(`${path}`, Number(place));
    if (isMap(valueAt(path))) edit(clearing(path));
    redraw();
  };
  /** @type {[string, string][]} */
  const options = ["One value", ...words].map((each, place) => [`${place}`, each]);
  const now = `${maps.indexOf(current) + 1}`;
  return select(options, now, pick, { "aria-label": `How ${label} is given`, class: "small" });
}

/**
 * A map's own keys, or where any key will do, those that it has and a way to add one.
 * @param {Slot} slot
 * @param {any} map
 * @returns {Child}
 */
function mapFields({ path, label, fallback, from, schema }, map) {
  const own = isMap(valueAt(path)) ? valueAt(path) : {};
  const under = isMap(fallback) ? fallback : {};
  const any = map.additionalProperties || Object.values(map.patternProperties ?? {})[0];
  const names = [...new Set([...Object.keys(any ? under : {}), ...Object.keys(own)])];
  const passed = { holds: schema.holds, suggested: schema.suggested };
  const free = Object.fromEntries(names.map((name) => [name, { ...any, label: name }]));
  /** @type {Scope} */
  const scope = {
    path,
    keys: Object.fromEntries(
      Object.entries(map.properties ?? free).map(([key, each]) => [key, { ...passed, ...each }]),
    ),
    inherit: (key) => (key in under ? { fallback: under[key], from } : undefined),
  };
  const shown = [...new Set([...Object.keys(scope.keys), ...Object.keys(own)])];
  /** @type {Record<string, string>} */
  const known = schema.known ?? {};
  const add = (/** @type {string} */ name) => edit(setting([...path, name], known[name] ?? ""));
  const adding = !map.properties && nameInput(`Add to ${label}`, add, known);
  return [...shown.map((key) => field(scope, key, true)), adding];
}

/**
 * An inherited list is copied whole before one of its items can be changed.
 * @param {Slot} slot
 * @param {any} map
 * @returns {Child}
 */
function listOfMaps({ path, label, fallback }, map) {
  const items = itemsAt(path);
  const link = (/** @type {string} */ words, /** @type {any} */ value) =>
    button(words, () => edit(setting(path, value)), { class: "link" });
  if (!items.length && listOf(fallback).length) return link("Make a copy to change", fallback);
  const forms = items.map((item, place) => {
    const [at, name] = [[...path, place], `${label} ${place + 1}`];
    const inside = () => [
      ownNotes(at),
      mapFields({ path: at, label: name, schema: {} }, map),
      h("div.row.ends", {}, itemButtons(at, name)),
    ];
    return fold(at, Object.values(item ?? {}).join(", ") || name, inside);
  });
  return [forms, link("Add", [...items, {}])];
}

/**
 * @param {string} label
 * @param {(name: string) => unknown} add
 * @param {Record<string, string>} known  Names to suggest, each with a few words.
 */
export function nameInput(label, add, known) {
  const onchange = (/** @type {any} */ { target }) => {
    if (target.value.trim()) add(target.value.trim());
    target.value = "";
  };
  const options = Object.entries(known).map(([value, label]) => h("option", { value, label }));
  const named = { "aria-label": label, placeholder: `${label}…`, list: label };
  const input = h("input", { type: "text", onchange, ...named });
  return h("div", { key: "add" }, input, h("datalist", { id: label }, options));
}

/**
 * Buttons that move a list's item, and take it out.
 * @param {Path} path
 * @param {string} name
 * @param {(place: number | null) => void} follow  Told where the item has gone.
 */
export function itemButtons(path, name, follow = () => {}) {
  const [place, count] = [Number(path.at(-1)), itemsAt(path.slice(0, -1)).length];
  /** @type {(change: import("../types.js").Edit, to: number | null) => (event: any) => unknown} */
  const make = (change, to) => async ({ currentTarget: { ariaLabel } }) => {
    if (!(await edit(change))) return;
    follow(to);
    // The button that had the focus has gone with its item.
    requestAnimationFrame(() => {
      const all = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(".side button")]);
      const same = all.find((each) => each.ariaLabel === ariaLabel && !each.disabled && to !== null);
      const summaries = all.filter((each) => each.matches(".sections .summary"));
      if (document.activeElement === document.body) (same ?? summaries[to ?? place] ?? all.at(-1)).focus();
    });
  };
  const move = (/** @type {number} */ to) => make({ move: path, to }, to);
  const remove = make({ remove: path }, null);
  return [
    iconButton("up", `Move ${name} up`, move(place - 1), { disabled: !place }),
    iconButton("down", `Move ${name} down`, move(place + 1), { disabled: place === count - 1 }),
    iconButton("trash", `Remove ${name}`, remove, { disabled: count === 1 }),
  ];
}
