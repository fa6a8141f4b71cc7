/** What is shown in a folder with no spec. */

import { brand, travel } from "./bar.js";
import { asked, change, complain, unsaved } from "./calls.js";
import { h } from "./dom.js";
import { catalogue } from "./form/schema.js";
import { capital } from "./form/words.js";
import { choose, state } from "./store.js";
import { button } from "./widgets.js";

export function startScreen() {
  const { name, folder, can_undo } = state.file;
  // The form is wanted next.
  catalogue();
  const presets = asked("preset_list", {}, 0).value ?? [];
  return h(
    "main.start",
    {},
    brand(),
    h("h1", {}, "What would you like to make?"),
    h("p.muted", {}, "Start from one of these. You can change everything, and see it as you go."),
    h("div.presets", { class: presets.length % 4 && "threes" }, presets.map(preset)),
    h("p.muted", {}, `Your book is saved as ${name}, in the folder “${folder}”.`),
    can_undo && button(`Bring back the ${name} that was here`, () => travel("undo")),
  );
}

/** @param {{name: string, title: string, summary: string}} preset */
function preset({ name, title, summary }) {
  const { style = "", pages = [] } = asked("preset_pictures", { name }, 0, name).value ?? {};
  const open = () => choose({ view: "pages", card: "book", file: "-cover", page: 1 });
  const onclick = () => change("start_from", { name }).then(open, complain);
  const pictures = pages.map((/** @type {string} */ src) => h("img", { src, alt: "" }));
  return h(
    "button.preset",
    { onclick, disabled: unsaved > 0 },
    h("span.scene", { "data-style": style }, pictures),
    h("strong", {}, title),
    h("span.muted", {}, `${capital(summary)}.`),
  );
}
