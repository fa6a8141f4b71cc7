/** The parts that every view is made of. `styles/base.css` dresses them. */

import { h } from "./dom.js";

/** @import {Attributes, Child} from "./dom.js" */
/** @import {Problem, State} from "./types.js" */

const ICONS = {
  add: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  done: "M5 13l4.5 4.5L19 7",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  less: "M5 12h14",
  note: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8v.01",
  on: "M9 5l7 7-7 7",
  play: "M8 5l11 7-11 7z",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  again: "M20 4v5h-5M19.4 9A8 8 0 1 0 19.7 14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  up: "M6 15l6-6 6 6",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.01",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const drawn = h("path", { d: ICONS[name] });
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, drawn);
}

/**
 * @param {Child} label
 * @param {(event: any) => unknown} onclick
 * @param {Attributes} more  The classes `primary`, `quiet` and `link` change its look.
 */
export function button(label, onclick, more = {}) {
  return h("button.button", { type: "button", onclick, ...more }, label);
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {(event: any) => unknown} onclick
 */
export function iconButton(name, label, onclick, more = {}) {
  const named = { "aria-label": label, title: label };
  return button(icon(name), onclick, { class: "quiet square", ...named, ...more });
}

/**
 * @param {Child} label
 * @param {boolean} isOn
 * @param {() => unknown} onclick
 */
export function chip(label, isOn, onclick, more = {}) {
  return h("button.chip", { type: "button", "aria-pressed": isOn, onclick, ...more }, label);
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function labelled(label, control) {
  return h("label.field", {}, h("span.label", {}, label), control);
}

/**
 * @param {[string, string][]} options  Each a value and its words.
 * @param {string} value
 * @param {(value: string) => unknown} pick
 */
export function select(options, value, pick, more = {}) {
  const onchange = (/** @type {any} */ event) => pick(event.target.value);
  const items = options.map(([value, words]) => h("option", { value }, words));
  return h("select", { value, onchange, ...more }, items);
}

/**
 * @param {Child} label
 * @param {(files: File[]) => unknown} take
 * @param {Attributes} more  Such as `accept`.
 */
export function fileButton(label, take, more = {}) {
  const onchange = (/** @type {any} */ { target }) => {
    take([...target.files]);
    target.value = "";
  };
  return h("label.button", {}, label, h("input.unseen", { type: "file", onchange, ...more }));
}

/**
 * @param {Problem[]} problems
 * @param {"problem" | "notice"} sort
 */
export function notes(problems, sort = "problem") {
  const sign = sort === "problem" ? "warning" : "note";
  return problems.map(({ message }) => h(`p.note.${sort}`, {}, icon(sign), h("span", {}, message)));
}

/** @param {State["progress"]} progress */
export function progressBar(progress) {
  const count = progress && `${progress.done} of ${progress.total}`;
  const share = progress ? `${(100 * progress.done) / progress.total}%` : "0";
  return h(
    "div.progress",
    { role: "progressbar", "aria-label": progress?.stage ?? "Working", "aria-valuetext": count },
    h("span.stage", {}, progress?.stage ?? "Working…"),
    h("span.muted", {}, count),
    h("div.track", {}, h("div", { style: { width: share } })),
  );
}

/**
 * What a view shows when it has nothing else.
 * @param {string} heading
 * @param {Child[]} children
 */
export function emptyView(heading, ...children) {
  return h("div.empty", {}, h("h2", {}, heading), ...children);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function several(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
