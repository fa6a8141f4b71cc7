/**
 * Hidato and Numbrix. The marks are `[values, ways]`: each cell's number or 0, and whether it was
 * dragged counting up (1) or down (-1). Typed and given numbers have 0, so no cut removes them.
 */

/** @import {Board} from "../../_web/player/board.js" */
/** @import {Game, Marks, Pen} from "../../_web/player/types.js" */

/**
 * @param {Marks} marks
 * @param {number} cell
 * @param {number} value
 * @param {number} way
 * @returns {Marks}
 */
function write(marks, cell, value, way = 0) {
  const [values, ways] = marks.map((list) => [...list]);
  values[cell] = value;
  ways[cell] = way;
  return [values, ways];
}

/**
 * The cells whose written number is there twice, or lies apart from the one before or after it.
 * @param {Board} board
 * @param {Marks} marks
 */
function clashes(board, [values]) {
  /** @type {Map<number, string>} */
  const found = new Map();
  for (const cell of board.cells.filter((at) => values[at] && !board.clues[at])) {
    const holding = (/** @type {number} */ value) =>
      board.cells.filter((other) => value && values[other] === value);
    const apart = (/** @type {number[]} */ others) =>
      others.length > 0 && !others.some((other) => board.open(cell, other));
    if (holding(values[cell]).length > 1) found.set(cell, "web.clash.twice");
    else if ([-1, 1].some((gap) => apart(holding(values[cell] + gap)))) {
      found.set(cell, "web.clash.apart");
    }
  }
  return found;
}

/**
 * Erase the numbers that were dragged onward from a cell.
 * @param {Marks} marks
 * @param {number} cell
 * @param {number} way
 * @returns {Marks}
 */
function cutAfter(marks, cell, way) {
  const [values, ways] = marks;
  const next = values.findIndex(
    (value, other) => value === values[cell] + way && ways[other] === way,
  );
  return way && next >= 0 ? write(cutAfter(marks, next, way), next, 0) : marks;
}

/**
 * The run that was dragged to a cell, counted the other way, if all those numbers are missing.
 * @param {Marks} marks
 * @param {number} from
 * @returns {Pen | null}
 */
function recounted(marks, from) {
  const [values, ways] = marks;
  const way = ways[from];
  const run = [];
  let origin = from;
  for (; way && ways[origin] === way; origin = values.indexOf(values[origin] - way)) {
    run.unshift(origin);
  }
  const numbers = run.map((_, step) => values[origin] - way * (step + 1));
  if (!run.length || !numbers.every((number) => isMissing(marks, number))) return null;
  const rewritten = run.reduce(
    (sofar, cell, step) => write(sofar, cell, numbers[step], -way),
    cutAfter(marks, from, way),
  );
  return { marks: rewritten, cell: from, way: -way };
}

/**
 * @param {Marks} marks
 * @param {number} value
 */
function isMissing([values], value) {
  return value >= 1 && value <= values.length && !values.includes(value);
}

/**
 * Whether a pen is near enough to the next number that stands on the board, counting its way.
 * @param {Board} board
 * @param {Pen} pen
 */
function isInReach(board, { marks, cell, way = 1 }) {
  let near = new Set([cell]);
  for (let value = marks[0][cell] + way; value >= 1 && value <= marks[0].length; value += way) {
    near = new Set([...near].flatMap((from) => board.neighbours(from)));
    if (!isMissing(marks, value)) return near.has(marks[0].indexOf(value));
  }
  return true;
}

/**
 * Move the pen to a cell that has a number already.
 * @param {Pen} pen
 * @param {number} to
 * @returns {Pen | string}
 */
function follow({ marks, cell: from, way }, to) {
  const [values, ways] = marks;
  const change = values[to] - values[from];
  if (Math.abs(change) !== 1) {
    // A run that meets the very number which counting the other way would reach was meant that way.
    const turned = recounted(marks, from);
    const fits = turned && values[to] - turned.marks[0][from] === turned.way;
    return fits ? { ...turned, cell: to } : "web.stop.order";
  }
  if (ways[from] === -change) {
    return { marks: write(cutAfter(marks, from, -change), from, 0), cell: to, way: -change };
  }
  // Two runs that meet head on become one, or going on along the second would erase it.
  const meets = ways[from] === change && ways[to] === -change;
  const merged = meets ? write(marks, to, values[to], change) : marks;
  return { marks: merged, cell: to, way: merged[1][to] || way };
}

/**
 * Write the next number in an empty cell. Where a drag could count either way, it takes the one
 * that can still reach its next number. With no number missing, what was dragged before is redrawn.
 * @param {Board} board
 * @param {Pen} pen
 * @param {number} to
 * @returns {Pen | string}
 */
function extend(board, { marks, cell: from, way: preferred = 1 }, to) {
  const onward = (/** @type {Marks} */ kept, /** @type {number} */ way) => {
    const value = kept[0][from] + way;
    return isMissing(kept, value) ? [{ marks: write(kept, to, value, way), cell: to, way }] : [];
  };
  const ways = [preferred, -preferred];
  const direct = ways.flatMap((way) => onward(marks, way));
  const redrawn = direct.length ? [] : ways.flatMap((way) => onward(cutAfter(marks, from, way), way));
  const turned = recounted(marks, from);
  const pens = [...direct, ...redrawn, ...(turned ? onward(turned.marks, -marks[1][from]) : [])];
  return pens.find((pen) => isInReach(board, pen)) ?? pens[0] ?? "web.stop.placed";
}

/**
 * @param {Board} board
 * @returns {Game}
 */
export function game(board) {
  const { cells, clues } = board;
  const typed = cells.map(() => 0);

  /** @type {Game["lines"]} */
  function lines([values]) {
    /** @type {number[][]} */
    const runs = [];
    let previous = -1;
    for (let value = 1; value <= cells.length; value++) {
      const cell = values.indexOf(value);
      if (cell >= 0 && previous >= 0 && board.open(previous, cell)) runs.at(-1)?.push(cell);
      else if (cell >= 0) runs.push([cell]);
      previous = cell;
    }
    return runs;
  }

  /** @param {Marks} marks */
  const fits = (marks) =>
    marks.length === 2 &&
    marks.every((list) => list.length === cells.length) &&
    marks[0].every((value, cell) =>
      clues[cell] ? value === clues[cell] : value >= 0 && value <= cells.length,
    ) &&
    marks[1].every((way, cell) => way === 0 || (Math.abs(way) === 1 && marks[0][cell] && !clues[cell]));

  /** @type {Game["filled"]} */
  const filled = ([right]) => [cells.map((cell) => right.indexOf(cell) + 1), typed];

  return {
    blank: [clues, typed],
    read: (marks) => (fits(marks) ? marks : null),
    grab: (marks, cell, way) =>
      marks[0][cell] ? { marks, cell, way: marks[1][cell] || way } : null,
    step: (pen, cell) => (pen.marks[0][cell] ? follow(pen, cell) : extend(board, pen, cell)),
    joined: (marks) => lines(marks)[0]?.length === cells.length,
    lines,
    erase: (marks, cell) => ({ marks: clues[cell] ? marks : write(marks, cell, 0), cell }),
    facts: ([values]) => ({
      placed: cells.filter((cell) => values[cell] && !clues[cell]).map((cell) => [cell, values[cell]]),
    }),
    change: (marks, { placed = [] }, removed = {}) =>
      [...(removed.placed ?? []).map(([cell]) => [cell, 0]), ...placed].reduce(
        (sofar, [cell, value]) => write(sofar, cell, value),
        marks,
      ),
    filled,
    help: "web.help.numbers",
    clashes: (marks) => clashes(board, marks),
  };
}
