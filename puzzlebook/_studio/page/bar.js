/** The bar at the top: the tabs, undo, notices, the layout in view and the way to the files. */

import { change, complain, lookAt, unsaved } from "./calls.js";
import { h } from "./dom.js";
import { download } from "./finishing/files.js";
import { stopRevising } from "./finishing/revising.js";
import { changeLayout } from "./form/book.js";
import { hasRefusedTyping } from "./form/inputs.js";
import { layoutTitle } from "./form/words.js";
import { problemNote } from "./problems.js";
import { choose, chosen, layoutName, state } from "./store.js";
import { button, icon, iconButton, select, several } from "./widgets.js";

/** @import {View} from "./types.js" */

export function brand() {
  const line = h("path", { d: "M4 20V4h16v16h-8v-8" });
  const mark = h("svg.mark", { viewBox: "0 0 24 24", "aria-hidden": true }, line);
  return h("span.brand", {}, mark, "puzzlebook");
}

/** @param {"undo" | "redo"} way */
export function travel(way) {
  if (state.file[`can_${way}`]) change(way).catch(complain);
}

/**
 * @param {View[]} views
 * @param {View} current
 */
export function bar(views, current) {
  const tabs = views.map(({ name, title }) => {
    const onclick = () => (name === current.name && current.goHome?.(), choose({ view: name }));
    return h("button.tab", { "aria-current": name === current.name, onclick }, title);
  });
  const isUnsaved = chosen.isCutOff || hasRefusedTyping() || views.some((view) => view.isUnsaved?.());
  const saving = unsaved ? "saving…" : isUnsaved ? "not saved" : "saved";
  return h(
    "header.bar",
    {},
    h("div.row", {}, brand(), h("span.saved.muted", {}, `${state.file.name} · ${saving}`)),
    h("nav.tabs", { "aria-label": "Views" }, tabs),
    h(
      "div.row.tools",
      {},
      notices(),
      iconButton("undo", "Undo", () => travel("undo"), { disabled: !state.file.can_undo }),
      iconButton("redo", "Redo", () => travel("redo"), { disabled: !state.file.can_redo }),
      layoutChoice(),
      button([icon("download"), "Download PDF"], () => (stopRevising(), choose({ view: "finishing" }), download()), {
        class: "primary",
        key: "download",
      }),
    ),
  );
}

function layoutChoice() {
  const layouts = state.plan?.layouts ?? [];
  /** @type {[string, string][]} */
  const options = layouts.map(({ name, description }) => [name, layoutTitle(name, description)]);
  const place = layouts.findIndex(({ name }) => name === layoutName());
  const pick = (/** @type {string} */ name) => (name ? lookAt(name) : changeLayout(place));
  const named = { "aria-label": "Layout in view" };
  return place >= 0 && select([...options, ["", "Change it…"]], layoutName(), pick, named);
}

function notices() {
  const [{ length }, isOpen] = [state.notices, chosen.menu === "notices"];
  if (!length) return null;
  const toggle = () => choose({ menu: isOpen ? "" : "notices" });
  const notes = state.notices.map((notice) => problemNote(notice, { hasLink: true }));
  return h(
    "div.notices",
    {},
    button([icon("note"), several(length, "note")], toggle, {
      class: "quiet",
      "aria-haspopup": true,
      "aria-expanded": isOpen,
    }),
    isOpen && h("div.menu.stack", {}, notes),
  );
}
