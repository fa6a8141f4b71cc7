/** Problems and notices, wherever they are shown. */

import { h } from "./dom.js";
import { remedy } from "./filters/remedy.js";
import { inWords } from "./filters/words.js";
import { labelled } from "./form/words.js";
import { choose, chosen, state } from "./store.js";
import { button, icon } from "./widgets.js";

/** @import {Problem} from "./types.js" */

/**
 * A message, with what it has in backticks as code.
 * @param {string} text
 */
export function worded(text) {
  return text.split("`").map((part, place) => (place % 2 ? h("code", {}, part) : part));
}

/**
 * @param {Problem} problem
 * @param {{isAtField?: boolean, hasLink?: boolean}} how  A field's own label names its key.
 */
export function problemNote(problem, { isAtField = false, hasLink = false } = {}) {
  const isNotice = state.notices.includes(problem);
  const message = labelled(problem.message).replace(/(?<=\d )candidate/g, "trial board");
  const text = isAtField ? message.replace(/^[\w.]+: /, "") : message;
  const named = (/** @type {string} */ kind) => state.plan?.kinds[kind] ?? kind;
  const told = problem.remedies?.length ? inWords(text).replace(/\w+(?= puzzles? in \d)/, named) : text;
  const link = hasLink && (problem.key.length || problem.line);
  return h(
    `div.note.${isNotice ? "notice" : "problem"}`,
    { role: isNotice ? null : "alert" },
    icon(isNotice ? "note" : "warning"),
    h("div.grow", {}, worded(told), remedy(problem)),
    Boolean(link) && button("Show me", () => reveal(problem), { class: "link" }),
  );
}

/**
 * Open the card that has its key, or else its line of the YAML.
 * @param {Problem} problem
 */
function reveal({ key, line }) {
  if (!key.length || !state.file.data || chosen.view === "yaml") {
    return choose({ view: "yaml", line, menu: "" });
  }
  const section = key[0] === "sections" ? Number(key[1] ?? 0) : null;
  const card = section !== null ? "" : key[0] === "layouts" ? "layouts" : "book";
  choose({ section, card, menu: "" });
  requestAnimationFrame(() => {
    const note = document.querySelector(".side .note");
    note?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null | undefined} */
    const control = note?.closest(".field")?.querySelector("input, select, textarea, button");
    control?.focus();
  });
}
