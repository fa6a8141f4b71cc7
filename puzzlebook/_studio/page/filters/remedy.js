/** A problem's cures, each as one click. */

import { act, complain, edit, editingAsSeen } from "../calls.js";
import { h } from "../dom.js";
import { asSpelt } from "../groups.js";
import { itemsAt, listOf, redraw, say } from "../store.js";
import { button } from "../widgets.js";
import { nameOf, shown } from "./words.js";

/** @import {Problem, Remedy} from "../types.js" */

/** @param {Partial<Problem>} problem */
export function remedy({ remedies = [], key = [], message = "" }) {
  const cures = [...remedies.map((each) => (each.completes ? completing(each) : cure(each))), ...unskipping(key, message)];
  return cures.length ? h("div.wrap.remedies", {}, cures) : null;
}

/**
 * For the ids in `skip` that a notice names.
 * @param {Problem["key"]} key
 * @param {string} message
 */
function unskipping(key, message) {
  const ids = message.startsWith("skip: no puzzle") ? itemsAt(key) : [];
  const kept = ids.filter((id) => !message.includes(id.toLowerCase()));
  return kept.length < ids.length ? [button("Remove from the list", () => edit(kept.length ? { set: key, value: kept } : { remove: key }))] : [];
}

let isCompleting = false;

/** @param {Remedy} remedy */
function completing({ place }) {
  const complete = async () => {
    const editAsSeen = editingAsSeen();
    isCompleting = true;
    redraw();
    try {
      const done = await act("finishing_complete", { place });
      if (done && (await editAsSeen({ set: [...asSpelt(place), "from"], value: done.name }))) say(done.words);
    } catch (error) {
      complain(/** @type {Error} */ (error));
    }
    isCompleting = false;
    redraw();
  };
  return button(isCompleting ? "Adding clues…" : "Complete it in a copy of the file", complete, { disabled: isCompleting });
}

/** @param {Remedy} remedy */
function cure({ place, keys: { filters = {}, ...keys } }) {
  const changes = [
    ...Object.entries(filters).map(([key, value]) => ({ path: ["filters", key], value, words: shown(key, value) })),
    ...Object.entries(keys).map(([key, value]) => ({ path: [key], value, words: listOf(value).join(", ") })),
  ];
  const words = changes.map(({ path, words }) => `${nameOf(`${path.at(-1)}`).toLowerCase()} to ${words}`);
  const edits = changes.map(({ path, value }) => ({ set: [...asSpelt(place), ...path], value }));
  const whose = place.at(-2) === "groups" ? ` for ${asSpelt(place).at(-1)}` : "";
  return button(`Set ${words.join(" and ")}${whose}`, () => edit(...edits));
}
