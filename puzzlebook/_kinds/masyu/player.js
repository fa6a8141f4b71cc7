/** Masyu: one closed loop past all the pearls. The marks are its links, each a pair of cells. */

import { stepsOf } from "../../_web/player/lines.js";

/** @import {Board} from "../../_web/player/board.js" */
/** @import {Answer, Game, Marks, Pen} from "../../_web/player/types.js" */

const WHITE = 1;

/**
 * The cells that a cell is linked to.
 * @param {Marks} marks
 * @param {number} cell
 */
function exits(marks, cell) {
  return marks.filter((link) => link.includes(cell)).map(([a, b]) => (a === cell ? b : a));
}

/**
 * The links joined into lines. A closed one ends on its first cell.
 * @param {Marks} marks
 */
function lines(marks) {
  const cells = [...new Set(marks.flat())].sort((a, b) => a - b);
  const linked = new Map(cells.map((cell) => [cell, exits(marks, cell).sort((a, b) => a - b)]));
  const ends = cells.filter((cell) => linked.get(cell)?.length === 1);
  const seen = new Set();
  return [...ends, ...cells].flatMap((first) => {
    const line = [];
    /** @type {number | undefined} */
    let cell = first;
    while (cell !== undefined && !seen.has(cell)) {
      seen.add(cell);
      line.push(cell);
      cell = linked.get(cell)?.find((next) => !seen.has(next));
    }
    return line.length ? [ends.includes(first) ? line : [...line, first]] : [];
  });
}

/** @param {Answer} answer */
function filled([loop]) {
  return loop.map((cell, at) => [cell, loop[(at + 1) % loop.length]]);
}

/**
 * @param {Board} board
 * @returns {Game}
 */
export function game(board) {
  const { clues, places } = board;
  const pearls = board.cells.filter((cell) => clues[cell]);

  /**
   * What the line does in a cell, or "" until it has both of its links.
   * @param {Marks} marks
   * @param {number} cell
   */
  function course(marks, cell) {
    const [a, b] = exits(marks, cell).map((exit) => places[exit]);
    if (!b) return "";
    return a[0] === b[0] || a[1] === b[1] ? "straight" : "turn";
  }

  /**
   * The key of the rule that the links already break at a pearl, or "".
   * @param {Marks} marks
   * @param {number} pearl
   */
  function fault(marks, pearl) {
    const beside = exits(marks, pearl).map((cell) => course(marks, cell));
    if (clues[pearl] === WHITE) {
      if (course(marks, pearl) === "turn") return "web.stop.white";
      return `${beside}` === "straight,straight" ? "web.clash.white" : "";
    }
    if (course(marks, pearl) === "straight") return "web.stop.black";
    return beside.includes("turn") ? "web.clash.black" : "";
  }

  /**
   * A stroke that begins along the line rubs it out, until it leaves the line.
   * @type {Game["step"]}
   */
  function step(pen, cell) {
    const { marks, cell: from, previous, way } = pen;
    if (cell === previous?.cell) return previous;
    const others = marks.filter((link) => !(link.includes(from) && link.includes(cell)));
    if (others.length < marks.length) {
      return way === 1 ? { marks, cell, way, previous: pen } : { marks: others, cell, previous: pen };
    }
    if ([from, cell].some((end) => exits(marks, end).length > 1)) return "web.stop.branch";
    const drawn = [...marks, [from, cell]];
    const faults = [from, cell].filter((end) => clues[end]).map((end) => fault(drawn, end));
    const stop = faults.find((key) => key.includes(".stop."));
    return stop ?? { marks: drawn, cell, way: 1, previous: pen };
  }

  /**
   * @param {Marks} marks
   * @param {Answer} answer
   */
  function rightLinks(marks, answer) {
    const right = stepsOf(filled(answer));
    return marks.filter((link) => right.has(`${link}`));
  }

  /**
   * Rub out what is wrong, and go on from a loose end, or else from a pearl, to the next pearl.
   * @type {Game["hint"]}
   */
  function hint(marks, answer) {
    const kept = rightLinks(marks, answer);
    const [loop, drawn] = [filled(answer), stepsOf(kept)];
    const missing = (/** @type {number} */ at) => !drawn.has(`${loop[at % loop.length]}`);
    const begins = (/** @type {number} */ cell) =>
      kept.length ? exits(kept, cell).length : clues[cell];
    let at = Math.max(0, loop.findIndex(([from], link) => missing(link) && begins(from)));
    let [cell] = loop[at];
    for (const last = at + loop.length; at < last && missing(at); at++) {
      kept.push(loop[at % loop.length]);
      cell = loop[at % loop.length][1];
      if (clues[cell]) break;
    }
    return { marks: kept, cell };
  }

  return {
    blank: [],
    accepts: (marks) =>
      marks.every((link) => link.length === 2 && link[0] in clues && board.open(link[0], link[1])) &&
      stepsOf(marks).size === 2 * marks.length &&
      marks.flat().every((cell) => exits(marks, cell).length < 3),
    resume: () => null,
    grab: (marks, cell) => ({ marks, cell }),
    step,
    joined: (marks) => lines(marks).some((line) => line[0] === line.at(-1)),
    lack(marks) {
      if (pearls.some((pearl) => !course(marks, pearl))) return "web.lack.pearls";
      if (lines(marks).length > 1) return "web.lack.one-loop";
      return pearls.map((pearl) => fault(marks, pearl)).find(Boolean) ?? "";
    },
    clashes: (marks) =>
      new Map(pearls.flatMap((at) => (fault(marks, at) ? [[at, fault(marks, at)]] : []))),
    lines,
    mistakes: (marks, answer) => marks.length - rightLinks(marks, answer).length,
    hint,
    filled,
    help: "web.help.loop",
    hinted: "web.hint.loop",
    clueName: (cell) => (clues[cell] === WHITE ? "web.cell.white" : "web.cell.black"),
  };
}
