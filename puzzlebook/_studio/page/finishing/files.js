/** Each layout's files, and how they reach the tablet or the printer. */

import { h } from "../dom.js";
import { pictureOf } from "../pages/pictures.js";
import { layoutName, state } from "../store.js";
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

/** @type {Record<string, string>} */
const ROLES = { "": "interior", "-solutions": "solutions", "-cover": "cover" };

/** Build if need be, and save one file of a layout. */
export function download(layout = layoutName(), role = "interior") {
  return run("build", async () => {
    /** @type {Finished[]} */
    const layouts = (await build())?.layouts ?? [];
    const files = (layouts.find(({ name }) => name === layout) ?? layouts[0])?.files ?? [];
    save(files.find((each) => each.role === role)?.name ?? null);
  });
}

/** @param {number} bytes */
function weight(bytes) {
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
  // The pages that are laid out say which files there will be, before any is built.
  const laidOut = state.printed[name]?.files;
  const rows = Object.keys(laidOut ?? { "": null }).map((file) => {
    const role = ROLES[file];
    const pdf = files.find((each) => each.role === role);
    const pages = pdf?.pages ?? laidOut?.[file].count;
    const url = laidOut && pictureOf({ layout: name, file, number: 1 }, 132, { rank: 1, isThumbnail: true }).url;
    return h(
      "li.row",
      { key: role },
      h("div.front", {}, url ? h("img", { src: url, alt: "" }) : icon("file")),
      h(
        "div.grow",
        { title: pdf?.name },
        h("strong", {}, roles[role]),
        h("p.muted.small", {}, [pages && several(pages, "page"), pdf && weight(pdf.bytes)].filter(Boolean).join(" · ")),
      ),
      button([icon("download"), "Download"], () => download(name, role), {
        class: file ? "" : look,
        "aria-label": `Download ${roles[role].toLowerCase()} for ${name}`,
        disabled: isBlocked || Boolean(running),
      }),
    );
  });
  return h(
    "section.card.layout",
    { key: name, "aria-label": description },
    h(
      "div.stack",
      {},
      h("h3", {}, description.split(";")[0]),
      h("ul.files", {}, rows),
      printer && files.length > 0 && h("p.note.good", {}, icon("done"), `Passed the print check: ${printer}’s published rules for size, margins, fonts and ink.`),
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
