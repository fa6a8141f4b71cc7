/** Gated and Zip: one line through the numbers in order. */

import { lineGame } from "../../_web/player/lines.js";

/** @import {Board} from "../../_web/player/board.js" */

/** @param {Board} board */
export function game(board) {
  const { clues, values } = board;
  return lineGame(board, {
    ends: [values[0], values[values.length - 1]].map((value) => clues.indexOf(value)),
    refusal(line) {
      const ranks = line.filter((cell) => clues[cell]).map((cell) => values.indexOf(clues[cell]));
      const skips = ranks.some((rank, at) => at > 0 && Math.abs(rank - ranks[at - 1]) !== 1);
      return skips ? "web.stop.order" : "";
    },
  });
}
