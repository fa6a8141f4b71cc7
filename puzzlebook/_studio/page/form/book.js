/** The forms of the book's own keys, and of its layouts. */

import { address, edit, lookAt } from "../calls.js";
import { h } from "../dom.js";
import { choose, isMap, itemsAt, state, valueAt } from "../store.js";
import { button, icon, iconButton } from "../widgets.js";
import { control, folded } from "./controls.js";
import { field, fields, findings, fold, nameInput, ownNotes } from "./fields.js";
import { device, layoutTiles, themeName, themeTiles } from "./pickers.js";
import { problemNote } from "../problems.js";
import { catalogue, keysOf, setting, shipped, waysOf } from "./schema.js";
import { groupsForm } from "./section.js";
import { layoutTitle } from "./words.js";

/** @import {Slot} from "./controls.js" */
/** @import {Scope} from "./fields.js" */

/** @type {Record<string, string>} A layout's keys that need a trait of its style. */
const NEEDS = {
  toolbar: "on_screen",
  toolbar_size: "on_screen",
  example: "handed_out",
  booklet: "folds",
  paper: "wrap_cover",
  ink: "wrap_cover",
  printer: "wrap_cover",
};

/** @param {string} style */
const has = (style) => state.plan?.layouts.some((layout) => layout.style === style);

export function bookForm() {
  const keys = { ...keysOf("") };
  const hasPupils = valueAt(["pupils"]) !== undefined;
  const hasCopies = hasPupils || valueAt(["variants"]) !== undefined;
  const needless = hasPupils ? ["variants"] : ["groups", "sheets", ...(hasCopies ? [] : ["collate"])];
  for (const key of needless) if (valueAt([key]) === undefined) delete keys[key];
  for (const key of ["theme", "groups"]) if (keys[key]) keys[key] = { ...keys[key], hasFields: true };
  keys.font = { ...keys.font, suggested: shipped()?.fonts, holds: ["file"] };
  keys.phrases = { ...keys.phrases, known: catalogue()?.phrases, holds: ["file"] };
  if (typeof valueAt(["phrases"]) === "string") {
    // With a file of phrases, any language's code may be typed.
    keys.language = { type: "string", suggested: waysOf(keys.language ?? {}).options, usual: "en" };
  }
  /** @type {Scope} */
  const scope = {
    path: [],
    keys,
    controls: {
      theme: (slot) => [themeTiles(slot), fold(["theme"], "Colours and details", themeForm)],
      seed: seedControl,
      ...(isMap(valueAt(["phrases"])) ? {} : { phrases: phrasesControl }),
      dates: datesControl,
      pupils: () => button("Open the class", () => choose({ view: "class" })),
      groups: () => groupsForm(["groups"], []),
    },
  };
  const isSheets = has("worksheet") && state.plan?.layouts.length === 1;
  const common = [
    "title",
    ...(isSheets ? [] : ["subtitle", "author"]),
    ...(hasPupils ? ["groups", "collate"] : []),
    "theme",
    valueAt(["edition"]) === undefined ? "language seed" : "language",
    "audience",
    ...(has("screen") || valueAt(["dates"]) !== undefined ? ["dates"] : []),
    ...(isSheets ? [] : ["hints"]),
    ...(has("paperback") ? ["blurb", "copyright", "publisher", "isbn"] : []),
  ];
  return fields(scope, common, ["sections", "layouts"]);
}

/** @param {Slot} slot */
function seedControl(slot) {
  const shuffle = () => edit(setting(slot.path, 100000 + Math.floor(Math.random() * 900000)));
  return h("div.row", {}, control(slot), iconButton("again", "All new puzzles", shuffle));
}

/** @param {Slot} slot */
function datesControl(slot) {
  const [own, keys] = [valueAt(slot.path), keysOf("DateKeys")];
  const path = isMap(own) ? [...slot.path, "first"] : slot.path;
  const every = own !== undefined && field({ path: slot.path, keys }, "every");
  return h("div.fields", {}, control({ ...slot, path, schema: keys.first }), every);
}

/** @param {Slot} slot */
function phrasesControl(slot) {
  const href = address("phrases_file", { language: `${valueAt(["language"]) ?? "en"}` });
  const download = () => h("a", { href, download: "phrases.yaml" }).click();
  const known = catalogue()?.phrases ?? {};
  const reword = (/** @type {string} */ key) => edit(setting([...slot.path, key], known[key] ?? ""));
  return [
    control(slot),
    button([icon("download"), "Download a file to translate"], download, { class: "link" }),
    valueAt(slot.path) === undefined && nameInput(`Add to ${slot.label}`, reword, known),
  ];
}

function themeForm() {
  const base = shipped()?.themes[themeName()] ?? {};
  const keys = keysOf("Theme");
  /** @type {Scope} */
  const scope = { path: ["theme"], keys, inherit: (key) => ({ fallback: base[key], from: themeName() }) };
  const own = isMap(valueAt(["theme"])) ? valueAt(["theme"]) : {};
  const all = Object.keys({ ...keys, ...own }).filter((key) => key !== "base" || own.base?.includes("."));
  return all.map((key) => field(scope, key, true));
}

/** Each item of `layouts` by the name of its base. A spec that names none has the usual one. */
function layoutBases() {
  const names = itemsAt(["layouts"]).map((each) => `${(isMap(each) ? each.base : each) ?? ""}`);
  return names.length ? names : [state.plan?.layouts[0]?.name ?? ""];
}

/**
 * @param {string} current
 * @param {(name: string) => Promise<boolean>} change
 */
function chooseLayout(current, change) {
  const pick = async (/** @type {string} */ name) => {
    choose({ dialog: null });
    if (await change(name)) lookAt(name);
  };
  choose({ dialog: { title: "What will it be read on?", body: () => layoutTiles(current, pick) } });
}

/**
 * @param {any} base  A shipped layout, if it is one.
 * @param {string} key
 */
const applies = (base, key) => !NEEDS[key] || !base || base.traits.includes(NEEDS[key]);

/**
 * Choose another base for it, and leave behind the keys that mean nothing there.
 * @param {number} place
 */
export function changeLayout(place) {
  const path = ["layouts", place];
  chooseLayout(folded(layoutBases()[place]), (value) => {
    const own = valueAt(path);
    if (!isMap(own)) return edit({ set: path, value });
    const stale = Object.keys(own).filter((key) => !applies(shipped()?.layouts[value], key));
    return edit({ set: [...path, "base"], value }, ...stale.map((key) => ({ remove: [...path, key] })));
  });
}

export function layoutsForm() {
  const bases = layoutBases();
  const isUnset = !itemsAt(["layouts"]).length;
  const add = (/** @type {string} */ value) =>
    edit(isUnset ? { set: ["layouts"], value: [...bases, value] } : { insert: ["layouts", bases.length], value });
  const another = button([icon("add"), "Add another"], () => chooseLayout("", add), { class: "link" });
  return [...ownNotes(["layouts"]), ...bases.map((base, place) => layoutForm(base, place, bases.length)), another];
}

/**
 * @param {string} name  Of its base.
 * @param {number} place
 * @param {number} count
 */
function layoutForm(name, place, count) {
  const path = ["layouts", place];
  const base = shipped()?.layouts[folded(name)];
  const title = layoutTitle(name || "Your own", base?.keys.description);
  const all = Object.entries(keysOf("Layout"));
  /** @type {Scope} */
  const scope = {
    path,
    keys: Object.fromEntries(all.filter(([key]) => applies(base, key))),
    inherit(key) {
      if (base && key in base.keys) return { fallback: base.keys[key], from: title };
      const isBooks = key in keysOf("") && ["hints", "solutions"].includes(key);
      return isBooks ? { fallback: valueAt([key]) ?? keysOf("")[key].usual, from: "the book" } : undefined;
    },
  };
  const common = ["per_page", "toolbar", "paper", "ink", "show_level", "example"];
  const form = () => fields(scope, common, ["base"]);
  return h(
    "div.fields.target",
    { key: place },
    h(
      "div.row",
      {},
      base && h("span.picture", {}, device(base)),
      h("strong.grow", {}, title),
      button("Change", () => changeLayout(place), { "aria-label": `Change ${title}` }),
      count > 1 && iconButton("trash", `Remove ${title}`, () => edit({ remove: path })),
    ),
    ownNotes(path),
    findings([...path, "base"]).map((each) => problemNote(each)),
    // Until the shipped layouts are known, a tablet would be offered paper and ink.
    shipped() && (count > 1 ? fold(path, "Its settings", form) : form()),
  );
}
