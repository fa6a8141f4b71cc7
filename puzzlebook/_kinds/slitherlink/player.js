/** Slitherlink: one loop on the dots, with as many sides at a square as its number. */

import { lineGame } from "../../_web/player/lines.js";
import { linksOf } from "../../_web/player/pieces.js";

/** @import {Board} from "../../_web/player/board.js" */
/** @import {Pieces} from "../../_web/player/pieces.js" */

const ROUND_A_SQUARE = [[0, 0], [0, 1], [1, 1], [1, 0], [0, 0]];

/** @param {Board} board */
export function game(board) {
  const { paper } = board;
  const squares = paper.puzzle.clues.map(([row, col, number]) => {
    const dots = ROUND_A_SQUARE.map(([down, across]) => board.at(row + down, col + across));
    return { cell: paper.at(row, col), number, sides: linksOf(dots) };
  });

  /**
   * Once a loop has closed and no line is left to join, a number gets no more sides.
   * @param {Pieces} pieces
   */
  function clashes(pieces) {
    const finished = pieces.lines.length === 1 && pieces.exits(pieces.lines[0][0]).length === 2;
    /** @type {Map<number, string>} */
    const found = new Map();
    for (const { cell, number, sides } of squares) {
      const drawn = sides.filter((side) => pieces.drawn(side)).length;
      const most = finished ? drawn : sides.filter((side) => !pieces.crossed(side)).length;
      if (drawn > number) found.set(cell, "web.clash.many-sides");
      else if (most < number) found.set(cell, "web.clash.few-sides");
    }
    return found;
  }

  return lineGame(board, { clashes, lack: (pieces) => [...clashes(pieces).values()][0] ?? "" });
}
