/** The YAML view: the spec's own text, saved as it is typed, beside the pages. */

import { change } from "./calls.js";
import { h } from "./dom.js";
import { pagesView } from "./pages/view.js";
import { problemNote } from "./problems.js";
import { chosen, redraw, state } from "./store.js";
import { button, icon } from "./widgets.js";

const PAUSE_MS = 600;
const MOST_COLOURED_LINES = 2000;
const LINE = /^(\s*(?:- +)*)([\w"'][^:#]*:(?= |$))?(.*?)((?<!\S)#.*)?$/;

/**
 * What was typed and is not in the file, with the version that it was typed over. It outlasts a
 * reload.
 * @type {{text: string, version: string, refusal?: string, isConflict?: boolean} | null}
 */
let draft = JSON.parse(sessionStorage.getItem("draft") ?? "null");
let timer = draft ? setTimeout(save, PAUSE_MS) : 0;
let isSaving = false;

/** @param {typeof draft} next */
function keep(next) {
  draft = next;
  sessionStorage.setItem("draft", JSON.stringify(draft));
  redraw();
}

async function save() {
  clearTimeout(timer);
  if (!draft || isSaving || !state) return;
  const { text, version } = draft;
  isSaving = true;
  try {
    const saved = await change("save", { text }, version);
    keep(draft.text === text ? null : { text: draft.text, version: saved });
  } catch (error) {
    const { message, isConflict } = /** @type {import("./calls.js").Refusal} */ (error);
    keep({ ...draft, refusal: message, isConflict });
  }
  isSaving = false;
  if (draft && draft.text !== text) save();
}

/** @param {{target: HTMLTextAreaElement}} event */
function typed({ target }) {
  keep({ ...draft, text: target.value, version: draft?.version ?? state.file.version });
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
}

/** @param {KeyboardEvent & {target: HTMLTextAreaElement}} event */
function pressed(event) {
  const { value, selectionStart } = event.target;
  if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    save();
  } else if (event.key === "Enter" && !event.isComposing) {
    const line = value.slice(0, selectionStart).split("\n").pop() ?? "";
    const indent = " ".repeat(LINE.exec(line)?.[1].length ?? 0);
    // Unlike setting the value, this leaves the browser's own undo whole.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }
}

/** @param {HTMLTextAreaElement} area */
function goToLine(area) {
  if (!chosen.line) return;
  const at = area.value.split("\n", chosen.line - 1).reduce((n, line) => n + line.length + 1, 0);
  area.focus({ preventScroll: true });
  area.setSelectionRange(at, at);
  document.querySelector(`.lines > :nth-child(${chosen.line})`)?.scrollIntoView({ block: "center" });
  chosen.line = null;
}

/** @param {string} text */
function lines(text) {
  const all = text.split("\n");
  return all.map((line, place) => {
    const has = (/** @type {{line: number | null}} */ each) => each.line === place + 1;
    const mark = state.problems.some(has) ? "faulty" : state.notices.some(has) && "noted";
    const found = all.length < MOST_COLOURED_LINES && line.length < 500 && LINE.exec(line);
    const parts = found ? [found[1], h("b", {}, found[2]), found[3], h("i", {}, found[4])] : line;
    return h("div", { class: mark }, parts);
  });
}

function refusal() {
  if (!draft?.refusal) return null;
  const { text, isConflict } = draft;
  const overwrite = () => (keep({ text, version: state.file.version }), save());
  return h(
    "div.note.problem",
    { role: "alert" },
    icon("warning"),
    h(
      "div.stack",
      {},
      `What you typed is not saved. ${draft.refusal}`,
      h(
        "div.row",
        {},
        isConflict && button("Keep mine", overwrite),
        button("Discard mine", () => keep(null)),
      ),
    ),
  );
}

/** @type {import("./types.js").View} */
export const yamlView = {
  name: "yaml",
  title: "YAML",
  isWide: true,
  isUnsaved: () => draft !== null,
  draw() {
    const text = draft?.text ?? state.file.text;
    const area = h("textarea", {
      "aria-label": state.file.name,
      value: text,
      spellcheck: "false",
      autocapitalize: "off",
      oninput: typed,
      onkeydown: pressed,
      onblur: () => draft?.refusal || save(),
      after: goToLine,
    });
    const notes = [...state.problems, ...state.notices].map((each) =>
      problemNote(each, { hasLink: true }),
    );
    const editor = h("div.editor", {}, h("div.lines", { "aria-hidden": true }, lines(text)), area);
    return h(
      "div.yaml",
      {},
      h("div.source", {}, h("div.scroller", {}, editor), h("div.findings", {}, refusal(), notes)),
      pagesView.draw(state),
    );
  },
};
