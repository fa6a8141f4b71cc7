/** A problem's cures, each as one click. */

import { act, complain, edit, editingAsSeen } from "../calls.js";
import { h } from "../dom.js";
import { asSpelt } from "../groups.js";
import { listOf, redraw, say } from "../store.js";
import { button } from "../widgets.js";
import { nameOf, shown } from "./words.js";

/** @import {Problem, Remedy} from "../types.js" */

/** @param {Pick<Problem, "remedies">} problem */
export function remedy({ remedies = [] }) {
  return remedies.length ? h("div.wrap.remedies", {}, remedies.map((each) => (each.completes ? completing(each) : cure(each)))) : null;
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
