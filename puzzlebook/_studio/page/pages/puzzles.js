/** The puzzles on a page, and what a click on one offers. */

import { address, asked, edit } from "../calls.js";
import { h } from "../dom.js";
import { capital } from "../form/words.js";
import { choose, chosen, itemsAt, redraw, state, valueAt } from "../store.js";
import { button, icon, several } from "../widgets.js";

/** @import {Page} from "./pictures.js" */

/** The id of the puzzle that shows its solution while its menu is open. */
let solved = "";

export const solvedPuzzle = () => (chosen.menu.startsWith("puzzle") ? solved : "");

/**
 * A button over each puzzle, and the menu of the chosen one.
 * @param {Page} page
 * @param {number} side  Its place among the pages in view.
 */
export function puzzleButtons(page, side) {
  const { reading } = state.printed[page.layout];
  const answer = asked("puzzles_on", page, reading, `puzzles ${side}`);
  const isHere = JSON.stringify(answer.given) === JSON.stringify(page);
  const percent = (/** @type {number} */ share) => `${100 * share}%`;
  return ((isHere && answer.value) || []).flatMap((/** @type {any} */ puzzle, place = 0) => {
    // By its place, so that the menu stays open for another try.
    const name = `puzzle ${page.number} ${place}`;
    const [x, y, across, down] = puzzle.frame;
    const isOpen = chosen.menu === name;
    const onclick = () => {
      solved = "";
      choose({ menu: isOpen ? "" : name });
    };
    const [left, top, width, height] = puzzle.frame.map(percent);
    const spot = h("button.spot", {
      "aria-label": `Puzzle ${puzzle.number}`,
      "aria-haspopup": true,
      "aria-expanded": isOpen,
      style: { left, top, width, height },
      onclick,
    });
    const isBelow = y + down < 0.8 || y < 0.2;
    const style = {
      left: `clamp(min(150px, 50%), ${percent(x + across / 2)}, 100% - min(150px, 50%))`,
      top: percent(isBelow ? Math.min(y + down, 0.8) : y),
      translate: isBelow ? "-50% 14px" : "-50% calc(-100% - 14px)",
    };
    const isCurrent = answer.isFresh && reading === state.reading;
    return [spot, isOpen && h("div.menu.offer", { style }, offer(puzzle, page.layout, isCurrent))];
  });
}

/**
 * @param {any} puzzle
 * @param {string} layout
 * @param {boolean} isCurrent  Its section still stands where these pages have it.
 */
function offer({ id, number, level, solutions, is_exact, is_solved, section }, layout, isCurrent) {
  const count = solutions === 1 ? "one solution" : solutions && several(solutions, "solution");
  const facts = [level && capital(level), count && (is_exact ? count : `at least ${count}`)];
  const skip = ["sections", section, "skip"];
  const isFrozen = valueAt(["edition"]) !== undefined;
  const another = () => isCurrent && edit({ set: skip, value: [...itemsAt(skip), id] });
  const toggle = () => ((solved = solved === id ? "" : id), redraw());
  const src = `${address("play", { layout, puzzle: id })}#${id}`;
  const body = () => h("iframe.player", { src, title: `Puzzle ${number}` });
  const play = () => choose({ dialog: { title: `Puzzle ${number}`, body } });
  return [
    h("p", {}, h("strong", {}, `No. ${number}`), facts.map((fact) => fact && ` · ${fact}`)),
    h(
      "div.row",
      {},
      !isFrozen && button([icon("again"), "Another one"], another, { "aria-disabled": !isCurrent }),
      is_solved && button([icon("eye"), "Solution"], toggle, { "aria-pressed": solved === id }),
      is_solved && button([icon("play"), "Play"], play),
    ),
    isFrozen && h("p.muted", {}, "This edition is frozen. Revise it under Finishing."),
  ];
}
