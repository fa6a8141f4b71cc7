/** The dialogs of a book with hints: the solve step by step, and a kind's own aid. */

import { LEVELS, isolated, say } from "./book.js";
import { button, html, icon, svg } from "./dom.js";
import { paint } from "./painter.js";
import { linkKey } from "./pieces.js";
import { Play } from "./play.js";
import { area } from "./shapes.js";
import { openDialog } from "./widgets.js";

/** @import {Aid, Scene, Step} from "./types.js" */

const PAUSE_MS = { least: 900, perCharacter: 35 };

/** @param {Scene} scene */
export function sceneText({ name, words = "" }) {
  return [...(name ? [html("strong", {}, name), " · "] : []), isolated(words)];
}

/**
 * A step with what is known by then. One past the last shows only that.
 * @param {Step[]} steps
 * @param {number} at
 * @returns {Scene}
 */
function sceneAt(steps, at) {
  const [step, earlier] = [steps[at], steps.slice(0, at)];
  const inView = (/** @type {number[]} */ link) => link.some((cell) => step?.cells?.includes(cell));
  const known = {
    on: earlier.flatMap(({ on = [] }) => on),
    // A cross that only keeps the books is clutter, except where the reader is to look.
    off: earlier.flatMap(({ off = [], text }) => (text && step ? off : off.filter(inView))),
    placed: earlier.flatMap(({ placed = [] }) => placed),
  };
  return { ...step, known, words: `${step?.text} ${step?.move}`, lettered: true };
}

/**
 * How much of the answer some steps have found, from 0 to 1.
 * @param {Play} play
 * @param {Step[]} steps
 */
function shareDecided({ answers, board, game, written }, steps) {
  const { on = [], placed = [] } = game.facts(game.filled(answers[0]));
  if (written) return steps.flatMap((step) => step.placed ?? []).length / placed.length;
  return new Set([...board.links, ...steps.flatMap((step) => step.on ?? [])].map(linkKey)).size / on.length;
}

/**
 * Play the solve on a board of its own, so that the reader's marks stay as they are.
 * @param {Play} play
 */
export function openWatch({ puzzle, steps }) {
  const shown = new Play(puzzle);
  const { picture, repaint } = paint(shown);
  picture.classList.add("still");
  picture.setAttribute("aria-hidden", "true");
  const words = html("p", { class: "words", role: "status" });
  const share = html("p", { class: "quiet share" });
  const slider = html("input", { type: "range", min: 0, "aria-label": say("web.watch.step") });
  const runner = button({ class: "round primary" }, () => run(!timer));
  /** @type {number[]} The steps that have a sentence, and then the end. */
  let frames = [];
  let timer = 0;

  /** @param {number} frame */
  function show(frame) {
    slider.value = `${frame}`;
    const at = frames[slider.valueAsNumber];
    const step = shown.steps[at];
    const scene = (shown.scene = sceneAt(shown.steps, at));
    repaint();
    const several = shown.steps === steps && (shown.answers.length > 1 || puzzle.more_answers);
    const open = several ? "web.watch.choice" : "web.watch.stuck";
    const end = shareDecided(shown, shown.steps) < 1 ? open : "web.watch.done";
    words.replaceChildren(...(step ? sceneText(scene) : [say(end)]));
  }

  /** @param {boolean} running */
  function run(running) {
    clearTimeout(timer);
    if (running && !timer && slider.value === slider.max) show(0);
    const pause = PAUSE_MS.least + PAUSE_MS.perCharacter * (words.textContent?.length ?? 0);
    timer = running ? setTimeout(advance, pause) : 0;
    runner.replaceChildren(icon(running ? "pause" : "watch"));
    runner.ariaLabel = say(running ? "web.watch.pause" : "web.watch.play");
  }

  function advance() {
    show(slider.valueAsNumber + 1);
    run(slider.value !== slider.max);
  }

  /** @param {number} by */
  function turn(by) {
    run(false);
    show(slider.valueAsNumber + by);
  }

  /**
   * The solve takes the cheapest rule at each turn, so a level's rules end at the first harder step.
   * @param {number} level
   */
  function limit(level) {
    const harder = steps.findIndex((step) => step.level > level);
    shown.steps = harder < 0 ? steps : steps.slice(0, harder);
    frames = [...[...shown.steps.keys()].filter((at) => steps[at].text), shown.steps.length];
    slider.max = `${frames.length - 1}`;
    choices.forEach((choice, rank) => (choice.ariaPressed = `${rank === level}`));
    const percent = Math.floor(100 * shareDecided(shown, shown.steps));
    share.textContent = say("web.watch.share", { percent });
    show(0);
    run(frames.length > 1);
  }

  const hardest = Math.max(...steps.map((step) => step.level));
  const choices = LEVELS.slice(0, hardest + 1).map((level, rank) =>
    button({ class: "pill" }, () => limit(rank), say(`level.${level}`)),
  );
  slider.addEventListener("input", () => turn(0));
  const stepper = (/** @type {"back" | "on"} */ way, /** @type {number} */ by) =>
    button({ class: "round", "aria-label": say(`web.watch.${way}`) }, () => turn(by), icon(way));
  const dialog = openDialog(
    say("web.watch"),
    html("div", { class: "actions", role: "group", "aria-label": say("web.level") }, ...choices),
    share,
    picture,
    html("div", { class: "reel" }, runner, stepper("back", -1), slider, stepper("on", 1)),
    words,
  );
  dialog.classList.add("watch");
  dialog.addEventListener("close", () => run(false));
  limit(hardest);
}

/**
 * @param {Play} play
 * @param {Aid} aid
 */
export function openAid({ board, marks, puzzle }, { title, shaded, sentences }) {
  const shown = new Play(puzzle);
  shown.replace(marks);
  const { picture, under } = paint(shown);
  const light = board.cells.filter((cell) => !shaded.includes(cell));
  under.append(svg("path", { class: "dark", d: area(board, shaded) }));
  under.append(svg("path", { class: "light", d: area(board, light) }));
  picture.classList.add("still");
  picture.setAttribute("aria-hidden", "true");
  const paragraphs = sentences.map(([key, values]) => html("span", {}, say(key, values)));
  openDialog(say(title), picture, html("p", { class: "words" }, ...paragraphs)).classList.add("watch");
}
