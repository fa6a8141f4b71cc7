/** The server's state, what this tab alone has chosen, and redrawing when either changes. */

/** @import {Edit, Path, Problem, State} from "./types.js" */

const RETRY_MS = 3000;
/** The lists that may be written as words with commas. */
const WORD_KEYS = ["layouts", "size", "level", "skip", "rows", "pictures", "labels"];

/** @type {State} */
export let state;

export const chosen = {
  view: location.hash.slice(1) || "pages",
  /** The open section, from 0, or null. */
  section: /** @type {number | null} */ (null),
  /** With no section open, "book" or "layouts" for that card. */
  card: "",
  /** The name of the layout in view, or "" for the first. */
  layout: "",
  /** The ending of the file in view, and a page of it that is in view. */
  file: "",
  page: 1,
  /** A section to turn to, once its pages are there. */
  turnToSection: /** @type {number | null} */ (null),
  /** A line of the YAML to go to. */
  line: /** @type {number | null} */ (null),
  /** The name of the open menu. A click elsewhere closes it. */
  menu: "",
  dialog: /** @type {{title: string, body: () => Node} | null} */ (null),
  /** What last went wrong, or was done, until it is dismissed. */
  message: /** @type {{text: string, isFault: boolean} | null} */ (null),
  isCutOff: false,
};

/** @type {(isWhole: boolean) => void} */
let draw = () => {};
let [isDue, isWholeDue] = [false, false];

/** @param {typeof draw} drawAll */
export function drawWith(drawAll) {
  draw = drawAll;
}

export function redraw() {
  isWholeDue = true;
  redrawView();
}

/** It spares the bar and the side panel. */
export function redrawView() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    const isWhole = isWholeDue;
    isDue = isWholeDue = false;
    if (state) draw(isWhole);
  });
}

/** @param {Partial<typeof chosen>} choice */
export function choose(choice) {
  Object.assign(chosen, choice);
  if (choice.view) {
    chosen.menu = "";
    history.replaceState(null, "", `#${choice.view}`);
  }
  redraw();
}

/** @type {State} */
let received;
/** @type {Set<Edit[]>} */
const expected = new Set();

/** @param {State} news */
export function accept(news = received) {
  if (!received || news.serial > received.serial) received = news;
  let { data } = received.file;
  for (const edit of data ? [...expected].flat() : []) {
    if ("set" in edit) data = changed(data, edit.set, edit.value);
    else if ("remove" in edit) data = changed(data, edit.remove, undefined);
  }
  state = { ...received, file: { ...received.file, data } };
  redraw();
}

/**
 * Show values before they are saved, so that a quick second click builds on the first.
 * @param {Edit[]} edits  They move no item of a list, so it does no harm to make them twice.
 * @returns {() => void} To be called when the server has answered.
 */
export function expect(edits) {
  expected.add(edits);
  accept();
  return () => (expected.delete(edits), accept());
}

/**
 * @param {any} data
 * @param {Path} path
 * @param {any} value
 * @returns {any}
 */
function changed(data, [part, ...rest], value, key = "") {
  if (part === undefined) return JSON.parse(JSON.stringify(value ?? null), asText) ?? undefined;
  const copy = typeof part === "number" ? [...itemsOf(data, key)] : { ...(isMap(data) && data) };
  copy[part] = changed(copy[part], rest, value, `${part}`);
  if (copy[part] === undefined) delete copy[part];
  return copy;
}

/** @type {(key: string, value: unknown) => unknown} */
const asText = (_, value) => (typeof value === "object" ? value : `${value}`);

/** @param {string} text */
export function say(text, isFault = false) {
  const message = { text, isFault };
  choose({ message });
  if (!isFault) setTimeout(() => chosen.message === message && choose({ message: null }), 6000);
}

/** Keep the state fresh. A hidden tab asks nothing, as a browser has few connections to share. */
export async function follow() {
  for (;;) {
    if (document.hidden && state) {
      await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
    }
    try {
      accept(await (await fetch(`state?after=${chosen.isCutOff ? "" : (state?.serial ?? "")}`)).json());
      choose({ isCutOff: false });
    } catch {
      // It may only be that the machine has slept.
      choose({ isCutOff: true });
      await new Promise((go) => setTimeout(go, RETRY_MS));
    }
  }
}

/**
 * What the spec has there, or undefined. A lone value is also its list's first item.
 * @param {Path} path
 */
export function valueAt(path, data = state.file.data) {
  path.forEach((part, place) => {
    if (typeof part === "number") data = itemsOf(data, path[place - 1])[part];
    else data = isMap(data) && Object.hasOwn(data, part) ? data[part] : undefined;
  });
  return data ?? undefined;
}

/**
 * The items of the list there, however it was written.
 * @param {Path} path
 */
export function itemsAt(path) {
  return itemsOf(valueAt(path), path.at(-1));
}

/**
 * @param {any} value
 * @param {unknown} key
 * @returns {any[]}
 */
function itemsOf(value, key) {
  const hasCommas = typeof value === "string" && WORD_KEYS.includes(`${key}`);
  return hasCommas ? value.split(/\s*[,;]\s*/).filter(Boolean) : listOf(value);
}

/**
 * @param {any} value
 * @returns {any[]}
 */
export function listOf(value) {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

/** @param {any} value */
export function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Those at the path or under it.
 * @param {Path} path
 * @returns {Problem[]}
 */
export function problemsAt(path, problems = state.problems) {
  return problems.filter(({ key }) => path.every((part, place) => key[place] === part));
}

/** The layout in view. */
export function layoutName() {
  const names = state.plan?.layouts.map(({ name }) => name) ?? [];
  return names.includes(chosen.layout) ? chosen.layout : (names[0] ?? "");
}
