/** Gated and Zip: one line through the numbers in order. The marks are `[line]`. */

import { drawable, sharedLength, tip, upTo } from "../../_web/player/lines.js";

/** @import {Board} from "../../_web/player/board.js" */
/** @import {Game} from "../../_web/player/types.js" */

/**
 * @param {Board} board
 * @returns {Game}
 */
export function game(board) {
  const { clues } = board;
  const stops = board.cells.filter((cell) => clues[cell]).sort((a, b) => clues[a] - clues[b]);
  const penAtTip = (/** @type {number[]} */ line) => ({ marks: [line], cell: tip(line) });

  /**
   * @param {number[]} line
   * @param {number} cell
   */
  function refusal(line, cell) {
    if (line.includes(cell)) return "web.stop.crossing";
    if (tip(line) === tip(stops)) return "web.stop.ended";
    const due = stops.find((stop) => !line.includes(stop));
    return clues[cell] && cell !== due ? "web.stop.order" : "";
  }

  return {
    blank: [[stops[0]]],
    accepts: (marks) =>
      marks.length === 1 && marks[0][0] === stops[0] && drawable(board, marks[0], refusal),
    resume: ([line]) => penAtTip(line),
    grab: ([line], cell) => (line.includes(cell) ? penAtTip(upTo(line, cell)) : null),
    step({ marks: [line] }, cell) {
      if (cell === line.at(-2)) return penAtTip(line.slice(0, -1));
      return refusal(line, cell) || penAtTip([...line, cell]);
    },
    tips: ([line]) => [tip(line)],
    joined: ([line]) => tip(line) === tip(stops),
    lines: (marks) => marks,
    mistakes: ([line], [right]) => line.length - sharedLength(line, right),
    hint([line], [right]) {
      const kept = sharedLength(line, right);
      const stop = right.slice(kept).find((cell) => clues[cell]) ?? tip(right);
      return penAtTip(upTo(right, stop));
    },
    filled: (answer) => answer,
  };
}
