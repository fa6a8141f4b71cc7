/** What the schema says of a key, and the edits that give a key a value. */

import { asked } from "../calls.js";
import { isMap, state, valueAt, redraw } from "../store.js";

/** @import {Edit, Path} from "../types.js" */

/**
 * The ways in which a value may be written.
 * @typedef {object} Ways
 * @property {string[]} options  Words to choose from.
 * @property {boolean} isSwitch
 * @property {boolean} isText  Any text or number will do.
 * @property {boolean} isNumber
 * @property {any} item  The schema of an item, if it may be a list.
 * @property {any[]} maps  The schema of each sort of map that it may be.
 */

/**
 * @returns {{schema: any, kinds: Record<string, any>, generating: string[],
 *   phrases: Record<string, string>, uploads: Record<string, string[]>} | undefined}
 */
export const catalogue = () => asked("form", {}, 0).value;

/**
 * @returns {{layouts: Record<string, any>, themes: Record<string, any>, fonts: string[]}
 *   | undefined}
 */
export const shipped = () => asked("shipped", {}, visits).value;

/** A layout or a theme may have been saved while another window was in front. */
let visits = 0;
addEventListener("focus", () => (visits++, redraw()));

/**
 * @param {string} name  Such as "SectionKeys", or "" for the book.
 * @returns {Record<string, any>}
 */
export function keysOf(name) {
  const schema = catalogue()?.schema;
  return (name ? schema?.$defs[name] : schema)?.properties ?? {};
}

/**
 * @param {any} schema
 * @returns {any[]}
 */
function branches(schema) {
  if (schema.$ref) return branches(catalogue()?.schema.$defs[schema.$ref.split("/").pop()]);
  return schema.anyOf ? schema.anyOf.flatMap(branches) : [schema];
}

/**
 * @param {any} schema
 * @returns {Ways}
 */
export function waysOf(schema) {
  // A pattern only tells an editor of other spellings of the same.
  const all = branches(schema).filter((each) => !(each.pattern && each.type === "string"));
  const typed = (/** @type {string[]} */ ...types) =>
    all.filter(({ type }) => [type].flat().some((each) => types.includes(each)));
  const options = all.flatMap((each) => each.enum ?? each.examples ?? each.const ?? []);
  const plain = typed("string", "number", "integer").filter((e) => !e.enum && !e.examples);
  const [list] = typed("array");
  // A range is one value, such as 3-7.
  const isList = list && list.maxItems !== 2;
  const isAnything = all.length === 1 && !all[0].type && !options.length;
  return {
    options: [...new Set(options.map(String))],
    isSwitch: all.some(({ type }) => type === "boolean"),
    isText: plain.length > 0 || isAnything,
    isNumber: typed("integer").length > 0,
    item: isList ? (list.items ?? { type: "string" }) : null,
    maps: typed("object"),
  };
}

/** @type {Record<string, string>} The key of a map for which a bare value stands. */
const HOLDERS = { theme: "base", font: "text", dates: "first", count_by: "step", pupils: "file" };

/**
 * Where a bare name stands above the key, as in `theme: bold`, it becomes the map's `base`.
 * @param {Path} path
 * @param {any} value
 * @returns {Edit}
 */
export function setting(path, value) {
  for (let depth = 1; depth < path.length; depth++) {
    const above = path.slice(0, depth);
    const isLayout = above[0] === "layouts" && depth === 2;
    const name = valueAt(above) ?? (isLayout ? state.plan?.layouts[0]?.name : undefined);
    if (typeof path[depth] !== "string" || name === undefined || isMap(name)) continue;
    const nested = path.slice(depth).reduceRight((inner, key) => ({ [key]: inner }), value);
    const holder = isLayout ? "base" : HOLDERS[`${above.at(-1)}`];
    return { set: above, value: holder ? { [holder]: name, ...nested } : nested };
  }
  return { set: path, value };
}

/**
 * A map that would be left empty goes too.
 * @param {Path} path
 * @returns {Edit}
 */
export function clearing(path) {
  const above = path.slice(0, -1);
  const isLast = isMap(valueAt(above)) && Object.keys(valueAt(above)).length === 1;
  const isSpare = typeof above.at(-1) === "string" && above.at(-2) !== "groups";
  return isLast && isSpare ? clearing(above) : { remove: path };
}
