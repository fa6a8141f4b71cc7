/** A maze: one line from the start to the end, found by trying. */

import { lineGame } from "../../_web/player/lines.js";

/** @import {Board} from "../../_web/player/board.js" */
/** @import {Game} from "../../_web/player/types.js" */

/**
 * @param {Board} board
 * @returns {Game}
 */
export function game(board) {
  return lineGame(board, { ends: [board.clues.indexOf(1), board.clues.indexOf(2)], byTrial: true });
}
