/** Masyu: one closed loop past all the pearls. */

import { lineGame } from "../../_web/player/lines.js";
import { isClosed } from "../../_web/player/pieces.js";

/** @import {Board} from "../../_web/player/board.js" */
/** @import {Pieces} from "../../_web/player/pieces.js" */

const WHITE = 1;

/** @param {Board} board */
export function game(board) {
  const { clues, places } = board;
  const pearls = board.cells.filter((cell) => clues[cell]);

  /**
   * What a line does between the cells that it comes from and goes to, or "" without both.
   * @param {number[]} exits
   */
  function course(exits) {
    const [a, b] = exits.map((exit) => places[exit]);
    if (!a || !b) return "";
    return a[0] === b[0] || a[1] === b[1] ? "straight" : "turn";
  }

  /** @param {number[]} line */
  function refusal(line) {
    const run = isClosed(line) ? [...line, line[1]] : line;
    const faults = run.map((cell, at) => {
      const way = clues[cell] ? course([run[at - 1], run[at + 1]]) : "";
      if (clues[cell] === WHITE) return way === "turn" ? "web.stop.white" : "";
      return way === "straight" ? "web.stop.black" : "";
    });
    return faults.find(Boolean) ?? "";
  }

  /** @param {Pieces} pieces */
  function clashes(pieces) {
    /** @type {Map<number, string>} */
    const found = new Map();
    for (const pearl of pearls) {
      const beside = pieces.exits(pearl).map((cell) => course(pieces.exits(cell)));
      if (clues[pearl] !== WHITE) {
        if (beside.includes("turn")) found.set(pearl, "web.clash.black");
      } else if (`${beside}` === "straight,straight") found.set(pearl, "web.clash.white");
    }
    return found;
  }

  return lineGame(board, {
    refusal,
    clashes,
    lack(pieces) {
      if (pearls.some((pearl) => pieces.exits(pearl).length < 2)) return "web.lack.pearls";
      return [...clashes(pieces).values()][0] ?? "";
    },
    extras: { clueName: (cell) => (clues[cell] === WHITE ? "web.cell.white" : "web.cell.black") },
  });
}
