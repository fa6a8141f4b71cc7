/** Numberlink. The marks are a line for each pair, lowest first, drawn from either end. */

import { drawable, sharedLength, tip, upTo } from "../../_web/player/lines.js";

/** @import {Board} from "../../_web/player/board.js" */
/** @import {Aid, Answer, Game, Marks, Pen} from "../../_web/player/types.js" */

/**
 * A line takes dark and light cells in turn, so its ends say which colour it has one more of.
 * @param {Board} board
 * @returns {Aid}
 */
function checkerboardCount({ cells, clues, places, values }) {
  const shaded = cells.filter((cell) => (places[cell][0] + places[cell][1]) % 2 === 0);
  const darkEnds = values.map((pair) => shaded.filter((cell) => clues[cell] === pair).length);
  const [light, mixed, dark] = [0, 1, 2].map((n) => darkEnds.filter((ends) => ends === n).length);
  const board = { dark: shaded.length, light: cells.length - shaded.length };
  const sum = [board.dark, "−", board.light, "=", dark, "−", light].join("\u00a0");
  return {
    label: "web.checkerboard",
    title: "web.checkerboard.title",
    shaded,
    sentences: [
      ["web.checkerboard.rule", {}],
      ["web.checkerboard.cells", board],
      ["web.checkerboard.pairs", { dark, light, mixed }],
      ["web.checkerboard.sum", { sum: `\u2066${sum}\u2069` }],
    ],
  };
}

/**
 * @param {Board} board
 * @returns {Game}
 */
export function game(board) {
  const { clues, values: pairs } = board;
  const complete = (/** @type {number[]} */ line) => line.length > 1 && clues[tip(line)] > 0;

  /**
   * @param {number[]} line
   * @param {number} cell
   */
  function refusal(line, cell) {
    if (line.includes(cell)) return "web.stop.crossing";
    if (complete(line)) return "web.stop.ended";
    return clues[cell] && clues[cell] !== clues[line[0]] ? "web.stop.pair" : "";
  }

  /**
   * Lay a line over the others, cutting those that it crosses.
   * @param {Marks} before
   * @param {number[]} line
   * @returns {Pen}
   */
  function lay(before, line) {
    const marks = before.map((other, pair) => {
      if (pairs[pair] === clues[line[0]]) return line;
      const crossing = other.findIndex((cell) => line.includes(cell));
      return crossing < 0 ? other : other.slice(0, crossing);
    });
    return { marks, cell: tip(line), before, finished: complete(line) };
  }

  /**
   * Each pair's line in the answer, from the end at which the reader began it.
   * @param {Marks} marks
   * @param {Answer} answer
   */
  function facing(marks, answer) {
    return pairs.map((value, pair) => {
      const right = answer.find((line) => clues[line[0]] === value) ?? [];
      return marks[pair][0] === tip(right) ? [...right].reverse() : right;
    });
  }

  const blank = pairs.map(() => []);
  return {
    blank,
    series: true,
    accepts: (marks) =>
      marks.length === pairs.length &&
      new Set(marks.flat()).size === marks.flat().length &&
      marks.every(
        (line, pair) =>
          !line.length || (clues[line[0]] === pairs[pair] && drawable(board, line, refusal)),
      ),
    resume: () => null,
    grab(marks, cell) {
      if (!clues[cell]) {
        const line = marks.find((drawn) => drawn.includes(cell));
        return line ? lay(marks, upTo(line, cell)) : null;
      }
      const line = marks[pairs.indexOf(clues[cell])];
      const finishes = line.length > 0 && board.open(tip(line), cell) && !refusal(line, cell);
      return lay(marks, finishes ? [...line, cell] : [cell]);
    },
    step({ marks, cell: from, before = marks }, cell) {
      const line = marks.find((drawn) => tip(drawn) === from) ?? [];
      if (cell === line.at(-2)) return lay(before, line.slice(0, -1));
      return refusal(line, cell) || lay(before, [...line, cell]);
    },
    tips: (marks) =>
      marks.flatMap((line, pair) => {
        if (line.length > 1) return complete(line) ? [] : [tip(line)];
        return board.cells.filter((cell) => clues[cell] === pairs[pair]);
      }),
    joined: (marks) => marks.every(complete),
    lines: (marks) => marks,
    mistakes: (marks, answer) =>
      facing(marks, answer).reduce(
        (sum, right, pair) => sum + marks[pair].length - sharedLength(marks[pair], right),
        0,
      ),
    hint(marks, answer) {
      const rights = facing(marks, answer);
      const kept = marks.map((line, pair) => line.slice(0, sharedLength(line, rights[pair])));
      const open = [...pairs.keys()].filter((pair) => !complete(kept[pair]));
      const wrong = open.find((pair) => kept[pair].length < marks[pair].length);
      const begun = open.find((pair) => kept[pair].length > 1);
      return lay(kept, rights[wrong ?? begun ?? open[0] ?? 0]);
    },
    filled: (answer) => facing(blank, answer),
    aid: board.hex || board.puzzle.loose ? undefined : checkerboardCount(board),
  };
}
