/** Finds the step of the stored solve that helps from where the reader stands. */

import { except, linksOf } from "./pieces.js";

/** @import {Play} from "./play.js" */
/** @import {Answer, Reason, Step} from "./types.js" */

/** @param {number[][]} lines */
function stepsOf(lines) {
  return new Set(lines.flatMap(linksOf).flatMap(([a, b]) => [`${a},${b}`, `${b},${a}`]));
}

/**
 * @param {Play} play
 * @param {Answer} answer
 */
export function mistakes({ game, marks }, answer) {
  const { on = [], off = [], placed = [] } = game.facts(marks);
  const right = game.facts(game.filled(answer)).on ?? [];
  const misplaced = placed.filter(([cell, value]) => answer[0][value - 1] !== cell);
  return { on: except(on, right), off: except(off, except(off, right)), placed: misplaced };
}

/**
 * @param {Play} play
 * @param {Answer} answer
 */
export function nextMove({ game, marks }, answer) {
  const { on = [], placed = [] } = game.facts(game.filled(answer));
  const missing = placed.filter(([cell]) => !marks[0][cell]);
  return { on: except(on, game.facts(marks).on ?? []).slice(0, 1), placed: missing.slice(0, 1) };
}

/**
 * The cells in which a step lets the reader draw or write something new.
 * @param {Play} play
 * @param {Step} step
 */
function gains(play, step) {
  if (!play.written) return except(step.on ?? [], play.game.facts(play.marks).on ?? []).flat();
  return (step.placed ?? []).map(([cell]) => cell).filter((cell) => !play.marks[0][cell]);
}

/**
 * The first step that the reader can use or, before it, one that it may rest on: a step that is
 * not easy, or one that rules out a link beside it. The marks must all agree with the answer.
 * @param {Play} play
 * @param {Answer} answer
 * @returns {Reason | null}
 */
export function nextReason(play, answer) {
  const { board, game, marks, steps, written } = play;
  const goal = steps.findIndex((step) => gains(play, step).length);
  if (goal < 0) return null;
  const drawn = stepsOf(game.lines(marks));
  const right = stepsOf(game.lines(game.filled(answer)));
  const finished = (/** @type {number} */ cell) => {
    if (written) return marks[0][cell] > 0;
    const links = board.around[cell].map((near) => `${cell},${near}`).filter((l) => right.has(l));
    return links.length > 0 && links.every((link) => drawn.has(link));
  };
  const near = gains(play, steps[goal]);
  const first = steps.slice(0, goal).findIndex((step, at) => {
    if (!step.text || play.told.has(at)) return false;
    const open = [
      ...(step.on ?? []).filter((link) => !drawn.has(`${link}`)),
      ...(step.off ?? []).filter((link) => !link.some(finished)),
      ...(step.barred ?? []).map(([cell]) => [cell]).filter(([cell]) => !finished(cell)),
    ].flat();
    return step.level > 0 ? open.length > 0 : open.some((cell) => near.includes(cell));
  });
  return first < 0 ? { at: goal, usable: true } : { at: first, usable: false };
}

/**
 * How much of the answer some steps have found, from 0 to 1.
 * @param {Play} play
 * @param {Step[]} steps
 */
export function shareDecided({ answers, board, game, written }, steps) {
  if (written) {
    const placed = new Set(steps.flatMap((step) => step.placed ?? []).map(([cell]) => cell));
    const blanks = board.cells.filter((cell) => !board.clues[cell]);
    return blanks.filter((cell) => placed.has(cell)).length / blanks.length;
  }
  const found = stepsOf([...board.links, ...steps.flatMap((step) => step.on ?? [])]);
  return found.size / stepsOf(game.lines(game.filled(answers[0]))).size;
}
