/** The moves that follow at a glance from the reader's own board, whatever order it was filled in. */

import { say } from "./book.js";
import { except } from "./pieces.js";

/** @import {Standing} from "./standing.js" */
/** @import {Lesson} from "./types.js" */

/**
 * A cell that the line must pass, and that has no way to spare.
 * @param {Standing} standing
 * @returns {Lesson | undefined}
 */
function forcedLinks(standing) {
  const { board, fills } = standing.play;
  const look = say("web.hint.ways");
  const [given] = except(board.links, standing.facts.on);
  if (given) {
    const where = { words: say("web.hint.look"), cells: given };
    return { where, why: { words: say("rules.links"), cells: given }, move: { on: [given] } };
  }
  const passed = (/** @type {number} */ cell) => fills || board.clues[cell] || standing.room(cell) < 2;
  for (const cell of standing.nearestFirst(board.cells.filter((at) => standing.room(at) && passed(at)))) {
    const on = standing.undrawn(cell).filter((link) => !standing.isShut(link));
    if (on.length !== standing.room(cell)) continue;
    const words = say(on.length > 1 ? "web.hint.two-ways" : "web.hint.one-way");
    const why = { words, cells: [cell], known: { off: standing.granted([cell]) } };
    return { where: { words: look, cells: [cell] }, why, move: { on } };
  }
  return undefined;
}

/**
 * For each missing number, the empty cells that can be reached in time from one side, and the
 * number that stands there.
 * @param {Standing} standing
 * @param {number} way
 */
function reachable({ play: { board }, values }, way) {
  const empty = board.cells.filter((cell) => !values[cell]);
  /** @type {Map<number, {cells: number[], from: number}>} */
  const found = new Map();
  let [cells, from] = [empty, 0];
  for (let value = way > 0 ? 1 : values.length; value >= 1 && value <= values.length; value += way) {
    if (values.includes(value)) [cells, from] = [[values.indexOf(value)], value];
    else {
      const next = new Set(cells.flatMap((cell) => board.neighbours(cell)));
      cells = from ? empty.filter((cell) => next.has(cell)) : empty;
      found.set(value, { cells, from });
    }
  }
  return found;
}

/**
 * A number with one cell left, in the shortest gap; or else a cell that one number can reach.
 * @param {Standing} standing
 * @returns {Lesson | undefined}
 */
function forcedNumber(standing) {
  const { play: { board }, values } = standing;
  const [up, down] = [reachable(standing, 1), reachable(standing, -1)];
  const missing = [...up].map(([value, below]) => {
    const above = down.get(value) ?? below;
    const ends = [below.from, above.from].filter(Boolean);
    const steps = ends.reduce((sum, end) => sum + Math.abs(end - value), 0);
    return { value, ends, steps, cells: below.cells.filter((cell) => above.cells.includes(cell)) };
  });
  const [single] = missing.filter(({ cells }) => cells.length === 1).sort((a, b) => a.steps - b.steps);
  if (single?.ends.length) {
    const { value, ends, steps } = single;
    const [x, a, b] = [value, ...ends].map((number) => board.label(number));
    const y = b ? say("step.and", { a, b }) : a;
    const cells = ends.map((end) => values.indexOf(end));
    const why = { words: say(steps === ends.length ? "web.hint.touches" : "web.hint.reach", { x, y }), cells };
    return { where: { words: say("hint.number", { x }), cells }, why, move: { placed: [[single.cells[0], value]] } };
  }
  for (const cell of standing.nearestFirst(board.cells)) {
    const [only, other] = missing.filter(({ cells }) => cells.includes(cell));
    if (!only || other) continue;
    const [where, why] = ["web.hint.which", "web.hint.only"].map((key) => ({ words: say(key), cells: [cell] }));
    return { where, why, move: { placed: [[cell, only.value]] } };
  }
  return undefined;
}

/** @param {Standing} standing */
export function obviousLesson(standing) {
  return standing.play.written ? forcedNumber(standing) : forcedLinks(standing);
}
