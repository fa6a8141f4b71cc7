/** Freezing the puzzles, and choosing the edition that is printed. */

import { act, asked, edit } from "../calls.js";
import { h } from "../dom.js";
import { choose, redraw, say, state, valueAt } from "../store.js";
import { button, icon, several } from "../widgets.js";
import { build, run, running, status } from "./jobs.js";
import { startRevising } from "./revising.js";

/** @typedef {{name: string, path: string, saved: number, puzzles: number, is_frozen: boolean, other_owner: string | null, is_printed: boolean}} Edition */

/** @type {string | null} */
let typed = null;

/** @param {boolean} isBlocked */
export function editionsCard(isBlocked) {
  /** @type {Edition[]} */
  const all = asked("edition_list", {}, [state.reading, running]).value ?? [];
  const unused = (/** @type {string} */ stem) => {
    for (let number = 1; ; number++) {
      if (!all.some(({ name }) => name.toLowerCase() === `${stem}-${number}`)) return `${stem}-${number}`;
    }
  };
  const name = typed ?? unused("edition");
  const freeze = () =>
    run("freeze", async () => {
      const path = (await build()) && (await act("edition_freeze", { name: name.trim() }));
      if (path && (await edit({ set: ["edition"], value: path }))) say(`The puzzles are frozen as ${name}.`);
      if (path) typed = null;
    });
  const isFixed = Boolean(valueAt(["edition"]));
  const oninput = (/** @type {any} */ { target }) => ((typed = target.value), redraw());
  const row = (/** @type {Edition} */ edition) => {
    const day = new Date(1000 * edition.saved).toLocaleDateString("en-GB", { dateStyle: "medium" });
    const facts = [edition.is_frozen ? "Frozen" : "From the series,", day, "·", several(edition.puzzles, "puzzle")];
    const owner = edition.other_owner;
    const print = () => edit({ set: ["edition"], value: edition.path });
    const body = () =>
      h(
        "div.stack.uses",
        {},
        h("p", {}, `${edition.name} has the puzzles of ${owner}. They would be printed again, under this book’s title.`),
        button("Keep this book’s puzzles", () => choose({ dialog: null }), { class: "primary" }),
        button("Print the same puzzles again", () => (choose({ dialog: null }), print())),
      );
    const askFirst = () => choose({ dialog: { title: "Use another book’s puzzles?", body } });
    // Saving a revision puts it in the book.
    const mayRevise = edition.is_frozen && (!owner || edition.is_printed);
    return h(
      "li.row",
      { key: edition.path },
      h("div.grow", {}, h("strong", {}, edition.name), h("p.muted.small", {}, facts.join(" ")), owner && h("p.small.owner", {}, `Made for ${owner}`)),
      edition.is_printed
        ? h("span.row.current", {}, icon("done"), "In the book")
        : button(owner ? "Use…" : "Use", owner ? askFirst : print, { "aria-label": `Use ${edition.name}` }),
      mayRevise && button("Revise", () => startRevising(edition.name, unused("edition")), { "aria-label": `Revise ${edition.name}` }),
    );
  };
  const about = isFixed
    ? "The book has an edition’s puzzles. Its words and its look can still change."
    : valueAt(["pupils"])
      ? "A class’s sheets need no freezing. A frozen week has no sheets for a pupil who joins."
      : "Freeze the puzzles before you print. They then stay the same, whatever else changes, and single ones can be replaced, moved or dropped.";
  return h(
    "section.card.stack",
    { "aria-label": "Editions" },
    h("h3", {}, "Editions"),
    h("p.muted", {}, about),
    all.length > 0 && h("ul.files.editions", {}, all.map(row)),
    isFixed
      ? valueAt(["sections"]) && button([icon("undo"), "Go back to making puzzles"], () => edit({ remove: ["edition"] }), { class: "link" })
      : h(
          "div.row",
          {},
          h("input", { value: name, "aria-label": "Name of the edition", oninput }),
          button("Freeze these puzzles", freeze, { disabled: isBlocked || Boolean(running) }),
        ),
    status("freeze"),
  );
}
