/** The buttons around a board, and the help that explains them. */

import { book, ruleText, say } from "./book.js";
import { button, html, icon } from "./dom.js";
import { paintAnswer } from "./painter.js";
import { Play } from "./play.js";
import { openDialog } from "./widgets.js";

/**
 * @typedef {(move: () => void) => () => void} Acting Wraps a move so that it is shown and saved.
 * @typedef {{element: HTMLElement, update: () => void}} Control
 */

/**
 * @param {Play} play
 * @param {Acting} acting
 * @returns {Control}
 */
export function toolbar(play, acting) {
  const usable = {
    undo: () => play.past.length > 0,
    redo: () => play.future.length > 0,
    restart: () => !play.untouched,
    hint: () => play.answers.length > 0,
  };
  const tools = /** @type {(keyof typeof usable)[]} */ (Object.keys(usable)).map((name) => {
    const action = acting(() => usable[name]() && play[name]());
    return { name, element: button({ class: "tool" }, action, icon(name), say(`web.${name}`)) };
  });
  return {
    element: html("div", { class: "toolbar" }, ...tools.map((tool) => tool.element)),
    update() {
      // A button that is really disabled would drop the keyboard's focus.
      for (const { name, element } of tools) element.ariaDisabled = `${!usable[name]()}`;
    },
  };
}

/**
 * A phone's own keyboard would cover the board.
 * @param {Play} play
 * @param {Acting} acting
 * @returns {Control}
 */
export function keypad(play, acting) {
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) =>
    button({}, acting(() => play.type(digit)), `${digit}`),
  );
  const erase = button({ "aria-label": say("web.erase") }, acting(() => play.erase()));
  erase.append(icon("erase"));
  const way = button({ class: "way" }, acting(() => play.count(-play.way)));
  const keys = [...digits.slice(0, 5), erase, ...digits.slice(5), way];
  return {
    element: html("div", { class: "keypad" }, ...keys),
    update() {
      way.textContent = play.way > 0 ? "+1" : "−1";
      way.ariaLabel = say(play.way > 0 ? "web.count.up" : "web.count.down");
    },
  };
}

/**
 * The keys for this board, a sentence for each group.
 * @param {Play} play
 */
export function keyHelp({ board, written }) {
  const groups = [
    "move",
    ...(board.hex || board.diagonals ? ["slant"] : []),
    written ? "numbers" : "back",
    "commands",
  ];
  return groups.map((group) => say(`web.keys.${group}`));
}

/** @param {Play} play */
export function openHelp(play) {
  const { puzzle, written } = play;
  const example = book.examples.find(
    ({ kind, grid }) => kind === puzzle.kind && grid === puzzle.grid,
  );
  openDialog(
    say("web.help"),
    html("p", {}, html("strong", {}, ruleText(example ?? puzzle))),
    example ? html("div", { class: "example" }, paintAnswer(new Play(example))) : "",
    html("p", {}, say(written ? "web.help.numbers" : "web.help.lines")),
    html("h3", {}, say("web.keys")),
    html("ul", {}, ...keyHelp(play).map((text) => html("li", {}, text))),
  );
}
