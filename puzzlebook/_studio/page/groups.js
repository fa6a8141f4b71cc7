/** A group's name is the same in any capitals, but a spec must spell it one way. */

import { isMap, valueAt } from "./store.js";

/** @import {Path} from "./types.js" */

/**
 * @param {string} one
 * @param {string} other
 */
export function isSameGroup(one, other) {
  const plain = (/** @type {string} */ name) => name.trim().toUpperCase().toLowerCase();
  return plain(one) === plain(other);
}

/**
 * The path, with a group at its end spelt as the spec spells it.
 * @param {Path} path
 * @returns {Path}
 */
export function asSpelt(path) {
  if (path.at(-2) !== "groups") return path;
  const [holder, name] = [path.slice(0, -1), `${path.at(-1)}`];
  const known = [valueAt(holder), valueAt(["groups"])].filter(isMap).flatMap(Object.keys);
  return [...holder, known.find((each) => isSameGroup(each, name)) ?? name];
}
