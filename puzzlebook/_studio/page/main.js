/** The shell: the bar, the side panel, the view, and what floats over them. */

import { bar, travel } from "./bar.js";
import { show, h } from "./dom.js";
import { dropVeil, watchDrops } from "./dropping.js";
import { sidePanel } from "./form/panel.js";
import { worded } from "./problems.js";
import { startScreen } from "./start.js";
import { choose, chosen, drawWith, follow, redraw, state, valueAt } from "./store.js";
import { VIEWS } from "./views.js";
import { iconButton } from "./widgets.js";

let isFirst = true;
const currentView = () => VIEWS.find(({ name }) => name === chosen.view) ?? VIEWS[0];

/** @param {boolean} isWhole */
function draw(isWhole) {
  const main = document.querySelector("main.view");
  if (main && !isWhole) return show(main, [currentView().draw(state)]);
  const isMissing = state.file.version === "missing";
  if (isFirst && !isMissing && !state.file.data) chosen.view = "yaml";
  isFirst = false;
  const view = currentView();
  const parts = isMissing
    ? [startScreen()]
    : [
        bar(VIEWS, view),
        view.isWide ? null : sidePanel(view.section?.()),
        h("main.view", { key: view.name, class: view.isWide && "wide" }, view.draw(state)),
      ];
  const title = valueAt(["title"]);
  document.title = typeof title === "string" ? `${title} · puzzlebook` : "puzzlebook";
  const all = [...parts, dialog(), message(), dropVeil()];
  show(document.body, all.flatMap((each) => each ?? []));
}

function dialog() {
  if (!chosen.dialog) return null;
  const { title, body } = chosen.dialog;
  const close = () => choose({ dialog: null });
  return h(
    "dialog",
    {
      "aria-label": title,
      after: (/** @type {HTMLDialogElement} */ element) => element.open || element.showModal(),
      onclose: close,
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && close(),
    },
    h(
      "div.stack",
      {},
      h("div.row", {}, h("h2.grow", {}, title), iconButton("close", "Close", close)),
      body(),
    ),
  );
}

function message() {
  const stopped = "The studio has stopped. Start it again, and open the address that it prints.";
  const told = chosen.isCutOff ? { text: stopped, isFault: true } : chosen.message;
  const dismiss = iconButton("close", "Dismiss", () => choose({ message: null }));
  return h(
    "div.messages",
    { key: "messages", role: "status" },
    told &&
      h(
        "div.toast",
        { class: told.isFault && "fault" },
        h("span", {}, worded(told.text)),
        !chosen.isCutOff && dismiss,
      ),
  );
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isTyping = /** @type {Element} */ (event.target).matches("textarea, [type=text], input:not([type])");
  if (key === "escape") {
    /** @type {HTMLElement | null} */
    const opener = document.querySelector("[aria-haspopup][aria-expanded=true]");
    opener?.focus();
    choose({ menu: "" });
  } else if ((event.ctrlKey || event.metaKey) && !isTyping && (key === "z" || key === "y")) {
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }
});
addEventListener("pointerdown", ({ target }) => {
  const isInside = /** @type {Element} */ (target).closest(".menu, [aria-haspopup]");
  if (chosen.menu && !isInside) choose({ menu: "" });
});
addEventListener("hashchange", () => choose({ view: location.hash.slice(1) }));
addEventListener("beforeunload", (event) => VIEWS.some((view) => view.isUnsaved?.()) && event.preventDefault());
addEventListener("resize", redraw);
watchDrops(currentView);
drawWith(draw);
follow();
