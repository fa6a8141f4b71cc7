/** The class as the spec has it, and the edits that change it. A teacher's file is only read. */

import { asked, edit } from "../calls.js";
import { asSpelt, isSameGroup } from "../groups.js";
import { isMap, listOf, valueAt } from "../store.js";

/** @import {Edit, Path} from "../types.js" */
/** @typedef {{name: string, group: string}} Pupil */

/** @type {Map<string, object>} Groups that have no pupil yet, and that the spec cannot hold. */
export const spare = new Map(JSON.parse(sessionStorage.getItem(`groups ${location.pathname}`) ?? "[]"));
addEventListener("pagehide", () => sessionStorage.setItem(`groups ${location.pathname}`, JSON.stringify([...spare])));

/** The keys of `pupils`, if it names a file. */
export function fileKeys() {
  const value = valueAt(["pupils"]);
  return typeof value === "string" ? { file: value } : isMap(value) ? value : null;
}

/** How the spec's file reads. */
export function fileReading() {
  const keys = fileKeys();
  return keys && asked("class_file", { keys });
}

/** @returns {Pupil[]} */
export function pupils() {
  if (fileKeys()) return fileReading()?.value?.pupils ?? [];
  return listOf(valueAt(["pupils"])).map((item) => {
    const { name = "", group = "" } = isMap(item) ? item : { name: item };
    return { name: `${name}`, group: `${group ?? ""}` };
  });
}

/** @returns {Record<string, any>} */
function written() {
  return isMap(valueAt(["groups"])) ? valueAt(["groups"]) : {};
}

/** @param {string[]} names */
function distinct(names) {
  const exact = [...new Set(names.filter(Boolean))];
  return exact.filter((name, place) => exact.findIndex((each) => isSameGroup(each, name)) === place);
}

/** @type {string[]} As they were first seen, so that a column stays where it is. */
let order = [];

export function groupNames() {
  const names = distinct([...Object.keys(written()), ...pupils().map(({ group }) => group), ...spare.keys()]);
  order = [...new Set([...order, ...names])];
  return order.filter((name) => names.includes(name));
}

/** The places of the sections whose puzzles are made, not read from a file. */
function madeSections() {
  return listOf(valueAt(["sections"])).flatMap((section, n) => (isMap(section) && !section.from ? [["sections", n]] : []));
}

/**
 * What a group gets. Pupils without one get the sections' own, given here where all are alike.
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function keysOf(name) {
  if (name) return valueAt(asSpelt(["groups", name])) ?? spare.get(name) ?? {};
  const common = (/** @type {string} */ key) => {
    const [first, ...rest] = madeSections().map((place) => valueAt([...place, key]));
    return rest.every((each) => `${each}` === `${first}`) ? first : undefined;
  };
  return { size: common("size"), level: common("level") };
}

/**
 * With no group's keys, a child's sheets would fall back to a book's usual boards, which are harder.
 * @param {Record<string, any>} keys  A group's, for the sections that do not say.
 * @returns {Edit[]}
 */
function handedDown(keys) {
  const open = (/** @type {string} */ key) =>
    madeSections().filter((place) => keys[key] && !valueAt([...place, key]) && !valueAt([...place, "shape"]));
  return ["size", "level"].flatMap((key) => open(key).map((place) => ({ set: [...place, key], value: keys[key] })));
}

/** Where sections have groups of their own. */
function sectionGroups() {
  return listOf(valueAt(["sections"]))
    .flatMap((section, n) => [["sections", n], ...listOf(section?.mix).map((_, part) => ["sections", n, "mix", part])])
    .map((path) => [...path, "groups"])
    .filter((path) => isMap(valueAt(path)));
}

/**
 * What keeps `groups` sound for these pupils: it needs one of them to have a group, and must then
 * know every group that any has. Until then groups are kept in this tab alone.
 * @param {Pupil[]} list
 * @returns {Edit[]}
 */
function groupEdits(list, isWanted = false) {
  const used = distinct(list.map(({ group }) => group));
  const own = Object.entries(written());
  if (!used.length) {
    for (const [name, keys] of own) spare.set(name, keys ?? {});
    return [...[["groups"], ...sectionGroups()].map((remove) => ({ remove })), ...handedDown(own[0]?.[1] ?? {})];
  }
  if (!isWanted && !own.length && !spare.size && !sectionGroups().length) return [];
  const missing = distinct([...spare.keys(), ...used]).filter((name) => !own.some(([each]) => isSameGroup(each, name)));
  return missing.map((name) => ({ set: ["groups", name], value: spare.get(name) ?? {} }));
}

/**
 * @param {Pupil[]} list
 * @param {Edit[]} edits
 */
async function save(list, edits, more = /** @type {Edit[]} */ ([])) {
  const isSaved = await edit(...edits, ...groupEdits(list, more.length > 0), ...more);
  if (isSaved) for (const name of Object.keys(written())) spare.delete(name);
  return isSaved;
}

/** @param {Pupil} pupil */
const item = ({ name, group }) => (group ? { name, group } : name);

/** @type {(list: Pupil[]) => Edit} */
const whole = (list) => (list.length ? { set: ["pupils"], value: list.map(item) } : { remove: ["pupils"] });

/**
 * Take another class: a file's, by its keys, or else just these names. If it lacks the book's
 * groups, the first group's size and level pass to the sections that have none.
 * @param {Pupil[]} list
 * @param {object} [keys]
 */
export function takeClass(list, keys) {
  const isGrouped = list.some(({ group }) => group);
  const isUnused = (/** @type {string} */ name) => !list.some(({ group }) => isSameGroup(group, name));
  if (isGrouped) spare.clear();
  const unused = isGrouped ? Object.keys(written()).filter(isUnused) : [];
  const value = keys && (Object.keys(keys).length > 1 ? keys : Object.values(keys)[0]);
  const edits = [keys ? { set: ["pupils"], value } : whole(list), { remove: ["variants"] }];
  const isAnyNew = list.some(({ group }) => !Object.keys(written()).some((name) => isSameGroup(group, name)));
  const kept = isGrouped && isAnyNew ? handedDown(Object.values(written())[0] ?? {}) : [];
  return save(list, [...edits, ...kept], unused.map((name) => ({ remove: ["groups", name] })));
}

/**
 * Change, add or with null remove the pupil at a place. A file's names are first copied to the spec.
 * @param {number} place
 * @param {Pupil | null} pupil
 */
export function setPupil(place, pupil) {
  const list = [...pupils()];
  const path = ["pupils", place];
  const small = !pupil ? { remove: path } : { [place < list.length ? "set" : "insert"]: path, value: item(pupil) };
  const isListed = !fileKeys() && list.length > 0;
  list.splice(place, 1, ...(pupil ? [pupil] : []));
  return save(list, [isListed && list.length ? /** @type {Edit} */ (small) : whole(list)]);
}

/**
 * @param {string} name
 * @param {string} key
 * @param {string | string[]} value  Empty for each section's own.
 */
export function setGroupKey(name, key, value) {
  const own = (/** @type {Path} */ place) => (value.length ? { set: [...place, key], value } : { remove: [...place, key] });
  if (!name) return edit(...madeSections().map(own));
  const others = { ...keysOf(name) };
  delete others[key];
  if (!pupils().some(({ group }) => group)) return spare.set(name, value.length ? { ...others, [key]: value } : others);
  const place = asSpelt(["groups", name]);
  return save(pupils(), [], [value.length || Object.keys(others).length ? own(place) : { set: place, value: {} }]);
}

/** @param {string} name */
export function addGroup(name) {
  spare.set(name, {});
  return pupils().some(({ group }) => group) && save(pupils(), []);
}

/**
 * Rename a group, or with "" remove it, which leaves its pupils without one.
 * @param {string} old
 * @param {string} name
 */
export async function renameGroup(old, name) {
  /** @type {(groups: [string, any][]) => [string, any][]} */
  const renamed = (groups) => groups.flatMap(([each, keys]) => (isSameGroup(each, old) ? (name ? [[name, keys]] : []) : [[each, keys]]));
  order = order.filter((each) => each !== name).flatMap((each) => (each === old && name ? [name, old] : [each]));
  const kept = renamed([...spare]);
  spare.clear();
  const list = pupils().map((pupil) => (isSameGroup(pupil.group, old) ? { ...pupil, group: name } : pupil));
  const isGrouped = list.some(({ group }) => group);
  for (const [each, keys] of isGrouped ? kept : [...kept, ...renamed(Object.entries(written()))]) spare.set(each, keys);
  const before = pupils();
  const moved = list.flatMap((pupil, place) => (pupil === before[place] ? [] : [{ set: ["pupils", place], value: item(pupil) }]));
  const holders = [["groups"], ...sectionGroups()].filter((path) => valueAt(path));
  const groups = holders.flatMap((path) => {
    if (!isGrouped) return [{ remove: path }];
    const place = asSpelt([...path, old]);
    if (valueAt(place) === undefined) return [];
    return /** @type {Edit[]} */ ([...(name ? [{ set: [...path, name], value: valueAt(place) }] : []), { remove: place }]);
  });
  return edit(...(fileKeys() && moved.length ? [whole(list)] : moved), ...groups, ...(isGrouped ? [] : handedDown(keysOf(old))));
}
