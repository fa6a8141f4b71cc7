/** The form of a section, of a part of its mix, and of a group's own keys. */

import { edit } from "../calls.js";
import { h } from "../dom.js";
import { choose, isMap, itemsAt, layoutName, listOf, say, state, valueAt } from "../store.js";
import { button, icon } from "../widgets.js";
import { folded } from "./controls.js";
import { field, fields, fold, itemButtons, nameInput, ownNotes } from "./fields.js";
import { kindNamed, kindTiles, pictureTiles, shapeTiles } from "./pickers.js";
import { catalogue, keysOf, setting } from "./schema.js";
import { labelOf } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Path} from "../types.js" */

/** @typedef {{path: Path, from: string}[]} Above  Where its keys come from, the nearest first. */

const WHOLE = ["title", "intro", "mix"];
/** What an edition still takes from its sections. */
const UNFROZEN = ["title", "intro", "by", "hints"];

/** Sections that do not fit their edition stay open, so that they can be mended. */
export function isFrozen() {
  return valueAt(["edition"]) !== undefined && !state.problems.some(({ key }) => /^(sections|edition)$/.test(`${key[0]}`));
}

/** @param {number} place */
export function sectionTitle(place) {
  const { title, kind, from } = valueAt(["sections", place]) ?? {};
  const outline = state.printed[layoutName()];
  const isSame = outline?.sections.length === itemsAt(["sections"]).length;
  const printed = isSame && outline.sections[place].title;
  return `${title ?? (printed || (kind && kindTitle(kind)) || from || "Section")}`;
}

/** @param {Path} path  A section's. */
export function sizesAt(path) {
  const sizes = itemsAt([...path, "size"]).map((size) => `${size}`.replace(/^\d+$/, "$&x$&"));
  return sizes.join(", ").replaceAll("x", "×");
}

/** @param {any} kind */
function kindTitle(kind) {
  return state.plan?.kinds[kind] ?? catalogue()?.kinds[kindNamed(kind) ?? ""]?.title ?? kind;
}

/**
 * The keys that puzzles of these kinds take. With no kind named, those of every kind do.
 * @param {(string | undefined)[]} names
 * @param {boolean} isFromFile
 */
function applying(names, isFromFile) {
  const { kinds = {}, generating = [] } = catalogue() ?? {};
  const all = Object.values(kinds);
  const named = names.flatMap((name) => kinds[name ?? ""] ?? []);
  const own = named.length ? named : all;
  const takes = (/** @type {any[]} */ some, /** @type {string} */ key) =>
    some.some(({ keys }) => keys.includes(key));
  const applies = (/** @type {string} */ key) => {
    if (takes(all, key)) return !isFromFile && takes(own, key);
    if (key === "grid") return own.some((kind) => kind.has_hexagons);
    if (key === "pictures") return own.some((kind) => kind.has_pictures);
    if (key === "groups") return valueAt(["pupils"]) !== undefined;
    return !(isFromFile && generating.includes(key));
  };
  const keys = Object.fromEntries(
    Object.entries(keysOf("SectionKeys")).filter(([key]) => applies(key)),
  );
  const hasSeveral = isFromFile || own.some((kind) => kind.has_several_solutions);
  const limits = Object.entries(keysOf("Filters"));
  const properties = Object.fromEntries(
    limits.filter(([key]) => hasSeveral || !key.endsWith("_solutions")),
  );
  keys.filters = { description: keys.filters?.description, type: "object", properties };
  return keys;
}

/**
 * Change the kind, and leave behind what the new one cannot take.
 * @param {Path} path
 * @param {string} kind
 */
async function changeKind(path, kind) {
  const own = valueAt(path) ?? {};
  const keys = applying([kind], "from" in own);
  const stale = [
    ...Object.keys(own).filter((key) => key in keysOf("SectionKeys") && !(key in keys)),
  ].map((key) => [...path, key]);
  for (const key of Object.keys(isMap(own.filters) ? own.filters : {})) {
    if (!(key in keys.filters.properties)) stale.push([...path, "filters", key]);
  }
  const edits = [setting([...path, "kind"], kind), ...stale.map((remove) => ({ remove }))];
  if ((await edit(...edits)) && stale.length) {
    say(`${kindTitle(kind)} has no use for: ${stale.map(labelOf).join(", ")}. Undo brings it back.`);
  }
}

/**
 * @param {Path} path
 * @param {Above} above  Empty for a whole section.
 * @returns {Child}
 */
export function sectionForm(path, above = [], isGroup = false) {
  const source = (/** @type {string} */ key) =>
    above.find((each) => valueAt([...each.path, key]) !== undefined);
  const valueOf = (/** @type {string} */ key) =>
    valueAt([...path, key]) ?? valueAt([...(source(key)?.path ?? path), key]);
  const parts = itemsAt([...path, "mix"]);
  const kind = kindNamed(valueOf("kind"));
  const isFromFile = valueOf("from") !== undefined;
  const keys = applying([kind, ...parts.map((part) => kindNamed(part?.kind))], isFromFile);
  const isWhole = !above.length && !isGroup;
  for (const key of isWhole ? [] : WHOLE) delete keys[key];
  if (isGroup) delete keys.groups;
  if (parts.length) delete keys.name;
  for (const key of ["mix", "groups"]) if (keys[key]) keys[key] = { ...keys[key], hasFields: true };
  const within = [{ path, from: isWhole && parts.length ? "the mix" : "the section" }, ...above];
  /** @type {import("./fields.js").Scope} */
  const scope = {
    path,
    keys,
    inherit(key) {
      const from = key === "order" ? undefined : source(key);
      if (from) return { fallback: valueAt([...from.path, key]), from: from.from };
      if (key === "filters") return { fallback: valueAt([key]), from: "the book" };
      if (key === "hints" && !isGroup) return { fallback: valueAt([key]) ?? false, from: "the book" };
      if (isGroup && !above.length) return { fallback: undefined, from: "each section" };
      if (isFromFile && key === "count") return { fallback: "all" };
      if (parts.length && key === "order") return { fallback: "alternate" };
      return key === "title" ? { fallback: sectionTitle(Number(path[1])) } : undefined;
    },
    controls: {
      kind: () => kindTiles(kind, (picked) => changeKind(path, picked)),
      shape: shapeTiles,
      pictures: pictureTiles,
      mix: () => mixForm(path, within),
      groups: () => groupsForm([...path, "groups"], within),
    },
  };
  if (isWhole && isFrozen()) {
    const finishing = button("Finishing", () => choose({ view: "finishing" }), { class: "link" });
    const why = h("p.help", {}, "These puzzles are frozen. Revise them under ", finishing, ".");
    return [ownNotes(path), ...UNFROZEN.filter((key) => key in keys).map((key) => field(scope, key)), why];
  }
  const what = parts.length
    ? ["mix", ...(valueAt(["dates"]) === undefined ? [] : ["level"])]
    : [isFromFile ? "from" : "kind", "count size", "level"];
  const common = isGroup ? ["count size", "level"] : ["title", ...what];
  if (valueAt(["dates"]) === undefined) keys.level = { ...keys.level, isSimple: true };
  const all = fields(scope, common);
  return [ownNotes(path), all.slice(0, -1), isWhole && overridden(path), all.at(-1)];
}

/**
 * A group's key wins over the section's, which would otherwise seem to do nothing.
 * @param {Path} path
 */
function overridden(path) {
  const maps = [valueAt(["groups"]), valueAt([...path, "groups"])].filter(isMap);
  const groups = maps.flatMap(Object.entries).filter(([, keys]) => isMap(keys));
  const list = (/** @type {string[]} */ all) => new Intl.ListFormat("en-GB").format(new Set(all));
  const keys = groups.flatMap(([, own]) => Object.keys(own).map((key) => labelOf([key])));
  const words = `For ${list(groups.map(([name]) => name))}, the ${list(keys).toLowerCase()} are`;
  const open = () => choose({ card: "book", section: null });
  const link = button("those of their group", open, { class: "link" });
  return keys.length > 0 && h("p.help", {}, `${words} `, link, ".");
}

/**
 * @param {Path} path  The section's.
 * @param {Above} above
 */
function mixForm(path, above) {
  const own = valueAt(path) ?? {};
  const parts = itemsAt([...path, "mix"]).map((part, place) => {
    const at = [...path, "mix", place];
    const kind = kindTitle(part?.kind ?? own.kind ?? part?.from ?? "Part");
    const name = listOf(part?.name).join(", ");
    const buttons = h("div.row.ends", {}, itemButtons(at, `part ${place + 1}`));
    const words = [name || kind, h("span.muted", {}, name ? kind : listOf(part?.count))];
    return fold(at, words, () => [sectionForm(at, above), buttons]);
  });
  const moved = ["kind", "from", "name", "count"].filter((key) => key in own);
  const first = Object.fromEntries(moved.map((key) => [key, own[key]]));
  const add = (/** @type {string} */ kind) => {
    const fresh = { kind, count: 4 };
    choose({ dialog: null });
    if (parts.length) edit({ insert: [...path, "mix", parts.length], value: fresh });
    else edit({ set: [...path, "mix"], value: [first, fresh] }, ...moved.map((key) => ({ remove: [...path, key] })));
  };
  const body = () => h("div.large", {}, kindTiles(undefined, add));
  const ask = () => choose({ dialog: { title: "Which kind do you want to mix in?", body } });
  const words = [icon("add"), "Mix in another kind"];
  return [...parts, button(words, ask, { class: "link" })];
}

/**
 * @param {Path} path  That of `groups`.
 * @param {Above} above
 */
export function groupsForm(path, above) {
  const written = Object.keys(isMap(valueAt(path)) ? valueAt(path) : {});
  const others = (state.plan?.groups ?? []).filter((g) => !written.map(folded).includes(folded(g)));
  const groups = [...written, ...others].map((name) => {
    const at = [...path, name];
    const ofBook = path.length > 1 ? [{ path: ["groups", name], from: "the book’s group" }] : [];
    const remove = button("Take the section’s own", () => edit({ remove: at }), { class: "link" });
    const inside = () => [sectionForm(at, [...ofBook, ...above], true), written.includes(name) && remove];
    const summary = [sizesAt(at), ...itemsAt([...at, "level"]).filter((each) => !isMap(each))].filter(Boolean).join(", ");
    return fold(at, [name, h("span.muted", {}, summary)], inside);
  });
  const add = (/** @type {string} */ name) => edit(setting([...path, name], { level: "easy" }));
  return groups.length ? groups : nameInput("Add a group", add, {});
}
