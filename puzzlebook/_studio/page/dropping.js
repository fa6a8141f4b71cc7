/** Files dropped on the page: what each is for is asked, and then it is saved beside the spec. */

import { complain, editingAsSeen, upload, whyRenamed } from "./calls.js";
import { openFile } from "./class/chooser.js";
import { h } from "./dom.js";
import { sectionTitle } from "./form/section.js";
import { catalogue, setting } from "./form/schema.js";
import { choose, chosen, itemsAt, redraw, say, state, valueAt } from "./store.js";
import { button, icon } from "./widgets.js";

/** @import {Edit, Path, View} from "./types.js" */
/** @typedef {[string, (name: string) => Edit | Edit[]]} Use */

let depth = 0;

/** @param {() => View} currentView */
export function watchDrops(currentView) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragenter", (event) => hasFiles(event) && (depth++, redraw()));
  addEventListener("dragleave", (event) => hasFiles(event) && (depth--, redraw()));
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    depth = 0;
    redraw();
    if (!files.length || event.defaultPrevented) return;
    event.preventDefault();
    if (!state.file.data) say("Start a book, or mend its YAML, before you add files.", true);
    else (currentView().drop ?? askAbout)(files);
  });
}

export function dropVeil() {
  const words = h("div", {}, icon("upload"), "Drop to add it to the book");
  return depth > 0 ? h("div.veil", { key: "veil" }, words) : null;
}

/** @param {File[]} files */
export function askAbout([file, ...rest]) {
  if (!file) return choose({ dialog: null });
  const use = async (/** @type {Use} */ [words, edits]) => {
    const edit = editingAsSeen();
    askAbout(rest);
    try {
      const name = await upload(file);
      if (!(await edit(...[edits(name)].flat()))) return;
      say(`${words}: ${whyRenamed(file, name) || `${name} is saved in the book’s folder.`}`);
      if (words.endsWith(" cover")) choose({ file: "-cover", page: 1 });
    } catch (error) {
      complain(/** @type {Error} */ (error));
    }
  };
  const body = () => {
    const sorts = Object.entries(catalogue()?.uploads ?? {});
    const ending = file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
    const fitting = sorts.filter(([, endings]) => endings.includes(ending)).map(([sort]) => sort);
    const uses = fitting.flatMap((sort) => usesOf(sort, file.name)).map((each) => button(each[0], () => use(each)));
    const asClass = () => (askAbout(rest), choose({ view: "class" }), openFile([file]));
    if (fitting.includes("class")) uses.push(button("The class list: a copy for each pupil", asClass));
    const refusal = "A book takes pictures, fonts, Markdown, PDFs, puzzle files, class lists and phrases. From Word, save a PDF.";
    return h("div.stack.uses", {}, sorts.length > 0 && !fitting.length ? refusal : uses);
  };
  choose({ dialog: { title: `What is ${file.name} for?`, body } });
}

/**
 * A file's name without the number that keeps it from overwriting another.
 * @param {unknown} name
 */
const unnumbered = (name) => `${name}`.replace(/(-\d+)+(?=\.\w+$)/, "");

/**
 * @param {string} sort
 * @param {string} dropped  The file's name.
 * @returns {Use[]}
 */
function usesOf(sort, dropped) {
  const set = (/** @type {Path} */ ...path) => (/** @type {any} */ value) => setting(path, value);
  const add = (/** @type {string} */ key) => (/** @type {any} */ value) => ({
    insert: [key, itemsAt([key]).length],
    value,
  });
  /** The picture of a cover stands in one of two places, and never in both. */
  const without = (/** @type {Path} */ path, /** @type {Edit} */ other) =>
    valueAt(path) === undefined ? other : [{ remove: path }, other];
  const at = chosen.section ?? 0;
  const section = itemsAt(["sections"]).length > at ? `“${sectionTitle(at)}”` : "";
  /** A corrected text is dropped again, and would otherwise be printed after the old one. */
  const corrections = ["front_pages", "back_pages"].flatMap((key) => {
    const olds = itemsAt([key]);
    const swap = (/** @type {string} */ old) =>
      /** @type {Use} */ ([`In place of ${old}`, (name) => setting([key], olds.map((each) => (each === old ? name : each)))]);
    return [...new Set(olds)].filter((old) => unnumbered(old) === unnumbered(dropped)).map(swap);
  });
  /** @type {Use[]} */
  const pages = [
    ...corrections,
    ["Pages before the puzzles", add("front_pages")],
    ["Pages at the end", add("back_pages")],
  ];
  const path = ["sections", at, "pictures"];
  const pictures = itemsAt(path).filter((each) => !/^(auto|none|false|no|off)$/i.test(each));
  /** @type {Use | ""} */
  const inPuzzles = section && [`A picture in the puzzles of ${section}`, (name) => setting(path, [...pictures, name])];
  /** @type {Record<string, (Use | "")[]>} */
  const uses = {
    picture: [
      ["A picture on the cover", (name) => without(["cover", "front"], set("cover_image")(name))],
      ["The whole front cover", (name) => without(["cover_image"], set("cover", "front")(name))],
      ["The whole back cover", set("cover", "back")],
      section && [`The shape of the boards in ${section}`, set("sections", at, "shape")],
      inPuzzles,
    ],
    drawing: [inPuzzles],
    font: [
      ["All the text", set("font")],
      ["The titles", set("font", "titles")],
      ["The numbers in the puzzles", set("font", "clues")],
    ],
    text: [
      ...pages,
      section && [`The opening of ${section}`, (file) => set("sections", at, "intro")({ file })],
      ["The text on the back cover", (file) => set("blurb")({ file })],
    ],
    pdf: pages,
    phrases: [["The book’s fixed words, translated or reworded", set("phrases")]],
    puzzles: [
      ["A new section with these puzzles", (from) => add("sections")({ from })],
      ["Puzzles that must not come again", add("exclude")],
    ],
  };
  return (uses[sort] ?? []).filter((use) => use !== "");
}
