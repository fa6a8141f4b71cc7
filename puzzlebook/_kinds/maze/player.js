/** A maze: one line from the start to the end. The marks are `[line]`. */

import { drawable, sharedLength, tip, upTo } from "../../_web/player/lines.js";

/** @import {Board} from "../../_web/player/board.js" */
/** @import {Game} from "../../_web/player/types.js" */

/**
 * @param {Board} board
 * @returns {Game}
 */
export function game(board) {
  const [start, end] = [1, 2].map((value) => board.clues.indexOf(value));
  const penAtTip = (/** @type {number[]} */ line) => ({ marks: [line], cell: tip(line) });
  const refusal = (/** @type {number[]} */ line, /** @type {number} */ cell) =>
    line.includes(cell) ? "web.stop.crossing" : tip(line) === end ? "web.stop.ended" : "";

  return {
    blank: [[start]],
    accepts: (marks) => marks.length === 1 && marks[0][0] === start && drawable(board, marks[0], refusal),
    resume: ([line]) => penAtTip(line),
    grab: ([line], cell) => (line.includes(cell) ? penAtTip(upTo(line, cell)) : null),
    step({ marks: [line] }, cell) {
      if (cell === line.at(-2)) return penAtTip(line.slice(0, -1));
      return refusal(line, cell) || penAtTip([...line, cell]);
    },
    tips: ([line]) => [tip(line)],
    joined: ([line]) => tip(line) === end,
    lines: (marks) => marks,
    mistakes: ([line], [right]) => line.length - sharedLength(line, right),
    hint: ([line], [right]) => penAtTip(right.slice(0, sharedLength(line, right) + 1)),
    filled: (answer) => answer,
  };
}
