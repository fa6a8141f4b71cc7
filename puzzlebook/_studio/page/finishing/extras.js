/** The book in other forms, and the checks: each a line that opens. */

import { board } from "../board.js";
import { act, asked, upload } from "../calls.js";
import { h } from "../dom.js";
import { measured } from "../filters/words.js";
import { layoutName, redraw, state } from "../store.js";
import { button, fileButton, icon, labelled, select } from "../widgets.js";
import { build, run, running, save, status } from "./jobs.js";

/** @import {Child} from "../dom.js" */
/** @import {Finished} from "./files.js" */

/** @type {Record<string, string>} */
const typed = { form: "svg", puzzles: "", cell: "8", dpi: "300", ink: "colour", pages: "", text: "", kind: "" };
/** @type {{name: string, faults: string[], notices: string[]}[]} */
let checks = [];
let checksFor = "";
/** @type {any[]} */
let solved = [];

/** @type {(key: string, more?: object) => object} */
const bound = (key, more) => ({ value: typed[key], oninput: (/** @type {any} */ { target }) => (typed[key] = target.value), ...more });
/** @type {(label: string, key: string, more?: object) => Node} */
const field = (label, key, more) => labelled(label, h("input", bound(key, more)));
/** @type {(label: string, key: string, options: [string, string][]) => Node} */
const choice = (label, key, options) => labelled(label, select(options, typed[key], (value) => ((typed[key] = value), redraw())));

/**
 * @param {string} job
 * @param {string} title
 * @param {string} about
 * @param {Child[]} children
 */
function extra(job, title, about, ...children) {
  const summary = h("summary.row", {}, h("span.grow", {}, h("strong", {}, title), h("span.muted.small", {}, about)), icon("down"));
  return h("details", {}, summary, h("div.stack", {}, ...children, status(job)));
}

/** @param {boolean} isBlocked */
export function extrasCard(isBlocked) {
  const disabled = isBlocked || Boolean(running);
  /** Each is made from the build, so that it has the printed puzzles.
   * @type {(job: string, label: string, make: (built: any) => any) => Node} */
  const getter = (job, label, make) => {
    const get = () => run(job, async () => {
      const built = await build();
      save(built && (await make(built)));
    });
    return button([icon("download"), label], get, { disabled });
  };
  const exported = () => {
    const { form, puzzles, cell, dpi, ink } = typed;
    return act("finishing_export", { form, puzzles, cell: +cell, dpi: Math.round(+dpi), grey: ink === "grey" });
  };
  return h(
    "section.card.extras",
    { "aria-label": "Other forms and checks" },
    h("h3", {}, "Other forms and checks"),
    extra(
      "web", "Web page", "The puzzles, to play in a browser",
      h("p.muted", {}, "It is one file, which works without a network. Open it, send it, or put it on your site."),
      getter("web", "Download the web page", () => act("finishing_web")),
    ),
    extra(
      "listing", "Shop listing", "The front cover, a sample and the facts",
      h("p.muted", {}, "A JPEG of the front, a PDF of a few puzzles with their answers, and what a shop’s form asks for."),
      getter("listing", "Download the listing", () => act("finishing_listing")),
    ),
    extra(
      "export", "Single puzzles", "Each board and its solution as a picture",
      h(
        "div.settings",
        {},
        choice("Format", "form", [["svg", "SVG"], ["png", "PNG"], ["pdf", "PDF"]]),
        field("Puzzles", "puzzles", { placeholder: "All, or 1, 5-8" }),
        field("Cell, in mm", "cell", { type: "number", min: 3, max: 100 }),
        choice("Ink", "ink", [["colour", "Colour"], ["grey", "Grey"]]),
        typed.form === "png" && field("Dots an inch", "dpi", { type: "number", min: 20, max: 2400 }),
      ),
      getter("export", "Download the puzzles", exported),
    ),
    extra(
      "pictures", "Pages as pictures", "Proofs in PNG, with each puzzle’s id",
      field("Pages", "pages", { placeholder: "All, or 1, 5-8" }),
      getter("pictures", "Download the pages", () => act("finishing_pictures", { layout: layoutName(), pages: typed.pages })),
    ),
    extra(
      "records", "Puzzle file", "Every puzzle and solution as data",
      h("p.muted", {}, "Another book can take puzzles from this file, or avoid them."),
      getter("records", "Download the puzzle file", (built) => built.puzzle_file.name),
    ),
    checking(disabled),
    solving(),
  );
}

/** @param {boolean} disabled */
function checking(disabled) {
  const layout = layoutName();
  const stamp = `${layout} ${state.reading}`;
  /** @type {(built: any) => Finished["files"]} */
  const filesOf = (built) => built?.layouts.find((/** @type {Finished} */ { name }) => name === layout)?.files ?? [];
  /** @type {(names: string[]) => Promise<void>} */
  const check = async (names) => {
    const pages = filesOf(state.built)[0]?.pages ?? null;
    [checks, checksFor] = [(await act("finishing_check", { layout, names, pages })) ?? [], stamp];
  };
  const own = () => run("check", async () => check(filesOf(await build()).map(({ name }) => `output/${name}`)));
  const other = (/** @type {File[]} */ [file]) => run("check", async () => check([await upload(file)]));
  /** @type {(sort: string, sign: any, words: string) => Node} */
  const note = (sort, sign, words) => h(`p.note.${sort}`, {}, icon(sign), h("span", {}, words));
  return extra(
    "check", "Print check", "Test a PDF against the rules for its printer or tablet",
    h("div.wrap", {}, button("Check the book", own, { disabled }), fileButton("Check another PDF", other, { accept: ".pdf" })),
    checksFor === stamp &&
      checks.map(({ name, faults, notices }) => [
        faults.length ? note("problem", "warning", [`${name} fails:`, ...faults].join("\n")) : note("good", "done", `${name} passes.`),
        ...notices.map((notice) => note("notice", "note", notice)),
      ]),
  );
}

function solving() {
  const solve = () =>
    run("solve", async () => {
      solved = [];
      solved = (await act("finishing_solve", { text: typed.text, kind: typed.kind })) ?? [];
    });
  const verdict = (/** @type {any} */ { measures, level, obstacle }) => {
    if (measures.solutions) return `${measured("solutions", measures)} · ${level === "search" ? "needs guessing" : level}`;
    return measures.exact ? `No solution${obstacle ? `: ${obstacle}` : ""}` : "Unknown: the search ran out";
  };
  return extra(
    "solve", "Solve a puzzle", "Count and grade one from anywhere",
    labelled("A grid of numbers, or a puzz.link address", h("textarea.grid", bound("text", { rows: 4, placeholder: "1 . .\n. . .\n. . 9", spellcheck: "false" }))),
    h("div.row.ending", {}, choice("Kind", "kind", [["", "As it looks"], ...(asked("finishing_kinds", {}, 0).value ?? [])]), button("Solve", solve, { disabled: Boolean(running) })),
    solved.length > 0 && h("div.boards", {}, solved.map((each) => board(each.svg, "The puzzle", {}, verdict(each)))),
  );
}
