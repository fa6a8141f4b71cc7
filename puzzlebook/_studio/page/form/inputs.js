/** Typing a value. What is typed stands until it is saved, and is never saved over another's. */

import { change } from "../calls.js";
import { h } from "../dom.js";
import { redraw, state } from "../store.js";
import { button, icon } from "../widgets.js";

/** @import {Edit, Path} from "../types.js" */
/** @typedef {{text: string, version: string, done?: string, refusal?: string, isConflict?: boolean}} Draft */

const PAUSE_MS = 250;

/** @type {Map<string, Draft>} */
const drafts = new Map();
let timer = 0;

/** Some typing was refused, perhaps in a field that is no longer in view. */
export const hasRefusedTyping = () => [...drafts.values()].some(({ refusal }) => refusal);

addEventListener("beforeunload", (event) => hasRefusedTyping() && event.preventDefault());

/**
 * @param {Path} path
 * @param {string} value
 * @param {(text: string) => Edit} editFor
 * @param {{isLive?: boolean, isLong?: boolean} & Record<string, any>} more  A live one is saved
 *   at each pause in the typing, and any other when it is left.
 */
export function textInput(path, value, editFor, { isLive, isLong, ...more } = {}) {
  const name = JSON.stringify(path);
  const save = async (isDone = true) => {
    clearTimeout(timer);
    const draft = drafts.get(name);
    if (!draft) return;
    const { text } = draft;
    draft.done = isDone ? text : undefined;
    try {
      draft.version = await change("edit", { edits: [editFor(text.trim())] }, draft.version);
      draft.refusal = "";
      if (isDone && draft.text === text) drafts.delete(name);
    } catch (error) {
      const { message, isConflict } = /** @type {import("../calls.js").Refusal} */ (error);
      Object.assign(draft, { refusal: message, isConflict });
    }
    redraw();
  };
  const oninput = (/** @type {any} */ { target }) => {
    const draft = drafts.get(name) ?? { text: "", version: state.file.version };
    drafts.set(name, Object.assign(draft, { text: target.value }));
    clearTimeout(timer);
    if (isLive && target.value.trim()) timer = setTimeout(save, PAUSE_MS, false);
  };
  // Typing that ends as it began makes no change event, though a part of it may have been saved.
  const onblur = () => {
    const draft = drafts.get(name);
    // What was sent already shows as the value, but may yet be refused.
    if (!draft || draft.done === draft.text) return;
    if (draft.text.trim() === value) (drafts.delete(name), redraw());
    else save();
  };
  const draft = drafts.get(name);
  const input = h(isLong ? "textarea" : "input", {
    ...(isLong ? { rows: 3 } : { type: "text", autocomplete: "off" }),
    key: name,
    dir: "auto",
    value: draft?.text ?? value,
    oninput,
    onchange: () => save(),
    onblur,
    ...more,
  });
  if (!draft?.refusal) return h("div.typed", {}, input);
  const overwrite = () => ((draft.version = state.file.version), save());
  const choices = [
    draft.isConflict && button("Keep mine", overwrite, { class: "link" }),
    button("Discard mine", () => (drafts.delete(name), redraw()), { class: "link" }),
  ];
  const words = h("div", {}, `Not saved: ${draft.refusal}`, h("div.row", {}, choices));
  const note = h("div.note.problem", { role: "alert" }, icon("warning"), words);
  return h("div.typed", {}, input, note);
}
