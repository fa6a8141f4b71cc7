/** Small parts that both views use. */

import { IDS, LEVELS, say } from "./book.js";
import { shareText } from "./daily.js";
import { button, html, icon } from "./dom.js";
import { progressOf } from "./store.js";

/**
 * The book's level mark: up to four dots.
 * @param {string | undefined} level
 */
export function levelDots(level) {
  if (!level) return "";
  const rank = LEVELS.indexOf(level);
  const dots = [0, 1, 2, 3].map((dot) => html("i", { class: dot <= rank ? "on" : "" }));
  return html("span", { class: "dots", "aria-hidden": "true" }, ...dots);
}

/**
 * The first unsolved puzzle after one, going round to the start.
 * @param {string} id
 */
export function nextUnsolved(id) {
  const after = IDS.indexOf(id) + 1;
  return [...IDS.slice(after), ...IDS.slice(0, after)].find((next) => !progressOf(next).done);
}

/**
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function openDialog(title, ...content) {
  const dialog = html("dialog", { "aria-labelledby": "dialog-title" });
  const attributes = { class: "round", "aria-label": say("web.close") };
  const close = button(attributes, () => dialog.close(), icon("close"));
  const heading = html("header", {}, html("h2", { id: "dialog-title" }, title), close);
  dialog.append(html("div", {}, heading, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {number} day */
function openShare(day) {
  const text = shareText(day);
  const shown = html("pre", {}, text);
  const outcome = html("p", { role: "status", class: "quiet" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = say("web.copied");
    } catch {
      // Without access to the clipboard, the reader can still copy a selection.
      getSelection()?.selectAllChildren(shown);
      outcome.textContent = say("web.selected");
    }
  }
  const actions = [button({ class: "pill primary" }, copy, say("web.copy"))];
  if ("share" in navigator) {
    // Closing the system's share sheet rejects the promise, and is no fault.
    const send = () => navigator.share({ text }).catch(() => undefined);
    actions.push(button({ class: "pill" }, send, say("web.share")));
  }
  openDialog(say("web.share"), shown, html("div", { class: "actions" }, ...actions), outcome);
}

/** @param {number} day */
export function shareButton(day) {
  return button({ class: "pill" }, () => openShare(day), say("web.share"));
}
