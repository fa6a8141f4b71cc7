/** Each layout's files, and how they reach the tablet or the printer. */

import { h } from "../dom.js";
import { layoutName } from "../store.js";
import { button, icon, several } from "../widgets.js";
import { build, run, running, save } from "./jobs.js";

/**
 * @typedef {{name: string, bytes: number, role: string, pages: number}} Pdf
 * @typedef {object} Finished
 * @property {string} name
 * @property {string} description
 * @property {string | null} printer
 * @property {boolean} handed_out
 * @property {string[]} delivery
 * @property {Record<string, string>} options  What the printer's form asks.
 * @property {Pdf[]} files  None until it is built.
 */

/** Build if need be, and save the main file of a layout. */
export function download(layout = layoutName()) {
  return run("build", async () => {
    /** @type {Finished[]} */
    const layouts = (await build())?.layouts ?? [];
    save(layouts.find(({ name }) => name === layout)?.files[0].name ?? null);
  });
}

/** @param {number} bytes */
export function weight(bytes) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/**
 * @param {Finished} layout
 * @param {boolean} isBlocked
 */
export function layoutCard({ name, description, printer, handed_out, delivery, options, files }, isBlocked) {
  /** @type {Record<string, string>} */
  const roles = {
    interior: printer ? "Inside pages" : handed_out ? "Sheets" : "Book",
    solutions: handed_out ? "Answers" : "Solutions",
    cover: "Cover",
  };
  const look = name === layoutName() ? "primary" : "";
  /** @type {(role: string, facts: string, get: () => unknown) => Node} */
  const file = (role, facts, get) =>
    h(
      "li.row",
      { key: role },
      icon("file"),
      h("div.grow", {}, h("strong", {}, roles[role]), h("p.muted.small", {}, facts)),
      button([icon("download"), "Download"], get, {
        class: role === "interior" ? look : "",
        "aria-label": `Download ${roles[role].toLowerCase()} for ${name}`,
        disabled: !files.length && (isBlocked || Boolean(running)),
      }),
    );
  const rows = files.map((pdf) => file(pdf.role, `${several(pdf.pages, "page")} · ${weight(pdf.bytes)}`, () => save(pdf.name)));
  return h(
    "section.card.layout",
    { key: name, "aria-label": description },
    h(
      "div.stack",
      {},
      h("h3", {}, description.split(";")[0]),
      h("ul.files", {}, rows.length ? rows : file("interior", "Not built yet", () => download(name))),
      printer && files.length > 0 && h("p.note.good", {}, icon("done"), `Passed the preflight: ${printer}’s published rules for size, margins, fonts and ink.`),
    ),
    delivery.length > 0 &&
      h(
        "div.stack.delivery",
        {},
        h("h4.caps", {}, "What to do with it"),
        h("ol", {}, delivery.map((step) => h("li", {}, step))),
        printer && h("dl", {}, Object.entries(options).map(([key, value]) => h("div", {}, h("dt.muted", {}, key), h("dd", {}, value)))),
      ),
  );
}
