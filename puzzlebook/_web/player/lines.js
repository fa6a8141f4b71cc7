/** The one game of every kind that draws lines: pieces from any cell, which join, and crosses. */

import { CROSS, Pieces, except, isClosed, linkKey, linksOf } from "./pieces.js";

/** @import {Board} from "./board.js" */
/** @import {Game, LineRules, Marks, Pen} from "./types.js" */

/**
 * @param {Board} board
 * @param {LineRules} rules
 * @returns {Game}
 */
export function lineGame(board, rules) {
  const { closed } = board.kind;
  const ends = new Set(rules.ends);
  const capacity = (/** @type {number} */ cell) => (ends.has(cell) ? 1 : 2);
  /** @type {WeakMap<Marks, Pieces>} */
  const remembered = new WeakMap();

  /** @param {Marks} marks */
  function piecesOf(marks) {
    let pieces = remembered.get(marks);
    if (!pieces) {
      const on = marks.filter(([first]) => first !== CROSS).flatMap(linksOf);
      const off = marks.filter(([first]) => first === CROSS).map((cross) => cross.slice(1));
      remembered.set(marks, (pieces = new Pieces(board, on, off)));
    }
    return pieces;
  }

  /** @type {Game["change"]} */
  function change(marks, { on = [], off = [] }, removed = {}) {
    const before = piecesOf(marks);
    const gone = [on, off, removed.on ?? [], removed.off ?? []].flat();
    const [drawn, crossed] = [except(before.on, gone), except(before.off, gone)];
    const after = new Pieces(board, [...drawn, ...on], [...crossed, ...off]);
    const changed = after.marks;
    remembered.set(changed, after);
    return changed;
  }

  /** @param {number[]} line */
  function fault(line) {
    return isClosed(line) && !closed ? "web.stop.crossing" : (rules.refusal?.(line) ?? "");
  }

  /** @type {NonNullable<Game["links"]>["refusal"]} */
  function refusal(marks, link) {
    const pieces = piecesOf(marks);
    const full = link.find((cell) => pieces.exits(cell).length >= capacity(cell));
    if (full === undefined) return fault(pieces.joining(link));
    return ends.has(full) ? "web.stop.ended" : "web.stop.branch";
  }

  /** @type {NonNullable<Game["links"]>["breaksRule"]} */
  function breaksRule(marks, link) {
    const { clashes } = rules;
    if (refusal(marks, link)) return true;
    return !!clashes && clashes(piecesOf(change(marks, { on: [link] }))).size > clashes(piecesOf(marks)).size;
  }

  /** @param {number[]} line */
  function complete(line) {
    return closed ? isClosed(line) : ends.has(line[0]) && ends.has(line[line.length - 1]);
  }

  /**
   * Take back what lies beyond a cell, on a line that comes from one of its ends.
   * @param {Marks} marks
   * @param {number} cell
   */
  function retrace(marks, cell) {
    const line = piecesOf(marks).lineAt.get(cell) ?? [];
    return ends.has(line[0]) ? change(marks, {}, { on: linksOf(line.slice(line.indexOf(cell))) }) : marks;
  }

  /**
   * A stroke that begins along a line rubs it out, unless it traces an unfinished one from its
   * start. One that crosses links out takes crosses away instead if it begins on one.
   * @type {Game["step"]}
   */
  function step(pen, cell) {
    const { marks, cell: from, previous, way, adds } = pen;
    if (cell === previous?.cell) return previous;
    const [link, pieces] = [[from, cell], piecesOf(marks)];
    const moved = { cell, way, previous: pen };
    if (way === -1) {
      const crosses = adds ?? !pieces.crossed(link);
      if (!crosses && !pieces.crossed(link)) return { ...moved, marks, adds };
      const [added, removed] = crosses ? [[link], []] : [[], [link]];
      return { ...moved, marks: change(marks, { off: added }, { off: removed }), adds: crosses };
    }
    if (pieces.drawn(link)) {
      const traces = adds ?? (ends.has(from) && !complete(pieces.lineAt.get(from) ?? []));
      return { ...moved, marks: traces ? marks : change(marks, {}, { on: [link] }), adds: traces };
    }
    const kept = rules.byTrial ? retrace(marks, from) : marks;
    const finished = ends.has(cell);
    return refusal(kept, link) || { ...moved, marks: change(kept, { on: [link] }), adds: true, finished };
  }

  /** @type {Game["read"]} */
  function read(marks) {
    const { on, off, lines, joins, marks: tidy } = piecesOf(marks);
    const links = [...on, ...off];
    const sound =
      links.every((link) => link.length === 2 && link[0] in board.cells && board.open(link[0], link[1])) &&
      new Set(links.map(linkKey)).size === links.length &&
      [...joins].every(([cell, exits]) => exits.length <= capacity(cell)) &&
      !lines.some(fault);
    return sound ? tidy : null;
  }

  /** @type {Game["erase"]} */
  function erase(marks, cell) {
    const exits = piecesOf(marks).exits(cell);
    const links = board.around[cell].map((near) => [cell, near]);
    const left = change(marks, {}, exits.length ? { on: links } : { off: links });
    return { marks: left, cell: exits.length === 1 ? exits[0] : cell };
  }

  /** @param {Marks} marks */
  function lack(marks) {
    const pieces = piecesOf(marks);
    const { lines } = pieces;
    const stray = closed ? lines.length > 1 : !rules.byTrial && !lines.every(complete);
    return rules.lack?.(pieces) || (stray ? `web.lack.${closed ? "one-loop" : "stray"}` : "");
  }

  return {
    ...rules.extras,
    blank: [],
    read,
    grab: (marks, cell, way) => /** @type {Pen} */ ({ marks, cell, way }),
    step,
    erase,
    change,
    facts: (marks) => ({ on: piecesOf(marks).on, off: piecesOf(marks).off }),
    joined: (marks) => piecesOf(marks).lines.filter(complete).length >= (closed ? 1 : ends.size / 2),
    lack,
    lines: (marks) => piecesOf(marks).lines,
    filled: (answer) => piecesOf(answer.map((line) => (closed ? [...line, line[0]] : line))).marks,
    clashes: (marks) => rules.clashes?.(piecesOf(marks)) ?? new Map(),
    links: { piecesOf, capacity, refusal, breaksRule, byTrial: rules.byTrial ?? false },
  };
}
