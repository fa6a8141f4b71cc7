/** The buttons around a board, and the help that explains them. */

import { book, ruleText, say } from "./book.js";
import { button, html, icon, svg } from "./dom.js";
import { paintAnswer } from "./painter.js";
import { Play } from "./play.js";
import { ems, lettering } from "./shapes.js";
import { rise, takesLetters, type, writeLabel } from "./typing.js";
import { openAid, openWatch } from "./watch.js";
import { openDialog } from "./widgets.js";

/** Beyond this number, keys are made smaller. */
const MANY_KEYS = 40;

/**
 * @typedef {(move: () => void) => () => void} Acting Wraps a move so that it is shown and saved.
 * @typedef {{element: HTMLElement, update: () => void}} Control
 */

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} key
 * @param {() => void} action
 */
function tool(name, key, action) {
  return button({ class: "tool", title: say(key) }, action, icon(name), html("span", {}, say(key)));
}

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
    return { name, element: tool(name, `web.${name}`, action) };
  });
  const element = html("div", { class: "toolbar" }, ...tools.map((tool) => tool.element));
  const { aid, links } = play.game;
  const cross = tool("close", "web.cross", acting(() => play.turn(-play.way)));
  if (links && !links.byTrial) element.prepend(cross);
  if (play.steps.length) {
    const watch = acting(() => {
      play.hints++;
      openWatch(play);
    });
    element.append(tool("watch", "web.watch", watch));
  }
  if (aid && play.steps.length) element.append(tool("aid", aid.label, () => openAid(play, aid)));
  return {
    element,
    update() {
      // A button that is really disabled would drop the keyboard's focus.
      for (const { name, element } of tools) element.ariaDisabled = `${!usable[name]()}`;
      cross.ariaPressed = `${play.way < 0}`;
    },
  };
}

/**
 * A key for each label that is not given. They all show, and never move.
 * @param {Play} play
 * @param {Acting} acting
 */
function labelKeys(play, acting) {
  const { board } = play;
  const missing = board.cells.map((cell) => cell + 1).filter((v) => !board.clues.includes(v));
  const labels = [...new Set(missing.map((value) => board.label(value)))];
  const stacks = (/** @type {string} */ label) => /\d\/\d+$/.test(label);
  const keys = labels.map((label) => {
    const values = missing.filter((value) => board.label(value) === label);
    const stacked = svg("svg", { viewBox: "-40 -34 80 68" }, ...lettering(label, 46, 76));
    const face = stacks(label) ? stacked : html("bdi", {}, label);
    return { values, key: button({ "aria-label": label }, acting(() => writeLabel(play, values)), face) };
  });
  const widest = Math.max(...labels.map((label) => (stacks(label) ? 1.5 : ems(label))));
  const attributes = { class: keys.length > MANY_KEYS ? "labels many" : "labels", style: `--widest:${widest}` };
  return { keys, element: html("div", attributes, ...keys.map(({ key }) => key)) };
}

/**
 * A phone's own keyboard would cover the board.
 * @param {Play} play
 * @param {Acting} acting
 * @returns {Control}
 */
export function keypad(play, acting) {
  const labels = play.puzzle.labels && labelKeys(play, acting);
  const digits = [..."1234567890"].map((key) => button({}, acting(() => type(play, key)), key));
  const erase = button({ class: "erase", "aria-label": say("web.erase") }, acting(() => play.erase()));
  erase.append(icon("erase"));
  const way = button({ class: "way" }, acting(() => play.turn(-play.way)));
  labels?.element.append(erase, way);
  return {
    element: html("div", { class: "keypad" }, ...(labels ? [labels.element] : [...digits, erase, way])),
    update() {
      const up = play.way === rise(play);
      way.textContent = (up ? "+" : "−") + (labels ? "" : "1");
      way.ariaLabel = say(up ? "web.count.up" : "web.count.down");
      for (const { values, key } of labels?.keys ?? []) {
        key.classList.toggle("used", values.every((value) => play.marks[0].includes(value)));
      }
    },
  };
}

/**
 * The keys for this board, a sentence for each group.
 * @param {Play} play
 */
export function keyHelp(play) {
  const { board, puzzle, written } = play;
  const groups = [
    "move",
    ...(board.hex || board.diagonals ? ["slant"] : []),
    ...(written ? ["numbers"] : ["back", "cross"]),
    "commands",
    ...(puzzle.labels ? ["labels"] : []),
    ...(takesLetters(play) ? ["letters"] : []),
  ];
  return groups.map((group) => say(`web.keys.${group}`));
}

/** @param {Play["puzzle"]} example */
function exampleFigure(example) {
  const caption = html("figcaption", { class: "quiet" }, say("web.example"));
  return html("figure", { class: "example" }, paintAnswer(new Play(example)), caption);
}

/** @param {Play} play */
export function openHelp(play) {
  const { game, puzzle } = play;
  const example = book.examples.find(
    ({ kind, grid, labels = [] }) =>
      kind === puzzle.kind &&
      grid === puzzle.grid &&
      !labels.length === !puzzle.labels &&
      labels.every((label, at) => label === (puzzle.labels?.[at] ?? label)),
  );
  openDialog(
    say("web.help"),
    html("p", {}, html("strong", {}, ruleText(puzzle, puzzle.full_rule))),
    puzzle.letters ? html("p", {}, say("how-to.message")) : "",
    example ? exampleFigure(example) : "",
    html("p", {}, say(game.help ?? "web.help.lines")),
    game.links && !game.links.byTrial ? html("p", {}, say(`web.help.${puzzle.points ? "sides" : "cross"}`)) : "",
    html("h3", {}, say("web.keys")),
    html("ul", {}, ...keyHelp(play).map((text) => html("li", {}, text))),
  );
}
