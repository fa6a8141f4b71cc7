/** Numberlink: a line for each pair of equal numbers. */

import { lineGame } from "../../_web/player/lines.js";

/** @import {Board} from "../../_web/player/board.js" */
/** @import {Aid} from "../../_web/player/types.js" */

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

/** @param {Board} board */
export function game(board) {
  const { cells, clues, hex, puzzle } = board;
  return lineGame(board, {
    ends: cells.filter((cell) => clues[cell]),
    refusal(line) {
      const [first, last] = [clues[line[0]], clues[line[line.length - 1]]];
      return first && last && first !== last ? "web.stop.pair" : "";
    },
    extras: { series: true, aid: hex || puzzle.loose ? undefined : checkerboardCount(board) },
  });
}
