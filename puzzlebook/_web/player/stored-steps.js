/** Fits the stored solve to the reader's board. */

import { say } from "./book.js";
import { except } from "./pieces.js";
import { Standing, cellsOf } from "./standing.js";

/** @import {Facts, Lesson, Scene, Step} from "./types.js" */

/**
 * Where a forced step goes against the marks, if it does. Otherwise the marks with that step.
 * @param {Standing} standing
 * @param {Facts} facts
 * @returns {Standing | number[]}
 */
function tryOut(standing, { on = [], off = [], placed = [], barred = [] }) {
  const { play, pieces, values } = standing;
  const [against] = [
    ...off.filter((link) => pieces?.drawn(link)),
    ...placed.filter(([cell, n]) => values[cell] !== n && (values[cell] || values.includes(n))).map(([c]) => [c]),
    ...barred.filter(([cell, n]) => values[cell] === n).map(([cell]) => [cell]),
  ];
  if (against) return against;
  let marks = play.game.change(standing.marks, { off, placed });
  for (const link of pieces ? standing.news({ on }).on : []) {
    if (pieces?.crossed(link) || play.game.links?.refusal(marks, link)) return link;
    marks = play.game.change(marks, { on: [link] });
  }
  return new Standing(play, marks);
}

/**
 * A what-if less the steps that are on the board, and only as far as the reader's marks let it go.
 * @param {Standing} standing
 * @param {Step} step
 * @param {number[]} ahead The cells that the reader has marked beyond the solve.
 * @returns {Scene | undefined}
 */
function retried(standing, { supposed = {}, chain = [], marked = [], general, fails }, ahead) {
  let trial = tryOut(standing, { ...supposed, placed: supposed.placed?.slice(0, 1) });
  if (!(trial instanceof Standing)) return undefined;
  /** @type {Facts[]} */
  const shown = [];
  let order = 0;
  for (const forced of chain) {
    const news = standing.news(forced);
    trial = tryOut(trial, forced);
    const drawable = trial instanceof Standing ? news : { on: news.on };
    if (cellsOf(drawable).length) shown.push({ ...drawable, order: forced.order && ++order });
    if (!(trial instanceof Standing)) break;
  }
  const asStored = trial instanceof Standing && !marked.some((cell) => ahead.includes(cell));
  const words = [general, order && say("web.hint.forced"), asStored ? fails : say("web.hint.broken")];
  return {
    words: words.filter(Boolean).join(" "),
    supposed: standing.news({ ...supposed, off: [] }),
    ...(supposed.off && { supposed }),
    chain: shown,
    marked: trial instanceof Standing ? marked : trial,
  };
}

/**
 * A step's rule in general words, which hold however much has been drawn around it.
 * @param {Standing} standing
 * @param {Step} step
 * @param {Facts} move
 * @returns {Scene | undefined}
 */
function inGeneral(standing, step, move) {
  const open = (/** @type {number} */ cell) => standing.room(cell) > 0;
  const chain = (step.chain ?? []).map((facts) => standing.news(facts)).filter((facts) => cellsOf(facts).length);
  if (step.chain && !chain.length) return undefined;
  const { board, written } = standing.play;
  const cells = step.cells?.filter((cell) => open(cell) || (!written && board.clues[cell]));
  return { words: step.general, cells, squares: step.squares, marked: step.marked?.filter(open), chain, ...move };
}

/**
 * The first step that is news to the reader. All before it are on the board or plain from it, so
 * it follows from the board. Its own sentences serve unless the reader has marked what they name.
 * @param {Standing} standing
 * @returns {Lesson & {intact: boolean, level: number} | undefined}
 */
export function storedLesson(standing) {
  const { board, steps } = standing.play;
  const at = steps.findIndex((step) => step.text && cellsOf(standing.news(step)).length);
  if (at < 0) return undefined;
  const [step, earlier] = [steps[at], steps.slice(0, at)];
  const [on, off, placed] = /** @type {const} */ (["on", "off", "placed"]).map((type) =>
    earlier.flatMap((facts) => facts[type] ?? []),
  );
  const written = standing.facts.placed.filter(([cell]) => !placed.some(([other]) => other === cell));
  const links = { on: except(standing.facts.on, [...on, ...board.links]), off: except(standing.facts.off, off) };
  const ahead = cellsOf({ ...links, placed: written });
  const intact =
    !step.reads?.some((cell) => ahead.includes(cell)) && !written.some(([, n]) => step.numbers?.includes(n));
  const move = standing.news(step);
  const { text: words, cells, marked, squares, supposed, premises, chain } = step;
  /** @type {Scene | undefined} */
  let why = { words, cells, marked, squares, supposed, premises, chain };
  if (!intact) why = supposed ? retried(standing, step, ahead) : inGeneral(standing, step, move);
  if (!why) return undefined;
  const inView = [...(cells ?? []), ...(marked ?? [])];
  const known = { off: except(standing.granted(inView, off), [...(step.off ?? []), ...(supposed?.on ?? [])]) };
  const where = intact ? { words: step.look, [squares ? "squares" : "cells"]: step.focus } : undefined;
  const said = intact ? step.move : undefined;
  return { where, why: { ...why, name: step.name, known }, move, said, intact, level: step.level };
}
