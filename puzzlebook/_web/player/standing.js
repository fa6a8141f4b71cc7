/** Where the reader stands: what their marks say, and what goes without saying. */

import { distance } from "./board.js";
import { except, linkKey } from "./pieces.js";

/** @import {Play} from "./play.js" */
/** @import {Facts} from "./types.js" */

/** @param {Facts} facts */
export function cellsOf({ on = [], off = [], placed = [], barred = [] }) {
  return [...on.flat(), ...off.flat(), ...[...placed, ...barred].map(([cell]) => cell)];
}

export class Standing {
  /**
   * @param {Play} play
   * @param {Play["marks"]} marks
   */
  constructor(play, marks = play.marks) {
    this.play = play;
    this.marks = marks;
    const { on = [], off = [], placed = [] } = play.game.facts(marks);
    this.facts = { on, off, placed };
    this.pieces = play.game.links?.piecesOf(marks);
    /** Each cell's number or 0, in a written kind. */
    this.values = play.written ? marks[0] : [];
  }

  /**
   * How many more links or numbers a cell can take.
   * @param {number} cell
   */
  room(cell) {
    const { links } = this.play.game;
    if (!links || !this.pieces) return this.values[cell] ? 0 : 1;
    return links.capacity(cell) - this.pieces.exits(cell).length;
  }

  /**
   * Whether a link that is not drawn is crossed out, or would break a rule at once.
   * @param {number[]} link
   */
  isShut(link) {
    return Boolean(this.pieces?.crossed(link) || this.play.game.links?.breaksRule(this.marks, link));
  }

  /**
   * The links at a cell that are not drawn.
   * @param {number} cell
   */
  undrawn(cell) {
    const links = this.play.board.neighbours(cell).map((near) => [cell, near]);
    return links.filter((link) => !this.pieces?.drawn(link));
  }

  /**
   * Those of some facts that the board neither shows nor makes plain.
   * @param {Facts} facts
   */
  news({ on = [], off = [], placed = [], barred = [] }) {
    const { pieces, values } = this;
    const isOpen = (/** @type {number[]} */ link) => link.some((cell) => this.room(cell));
    return {
      on: on.filter((link) => (pieces ? !pieces.drawn(link) : isOpen(link))),
      off: off.filter((link) => !this.isShut(link)),
      placed: placed.filter(([cell]) => !values[cell]),
      barred: barred.filter(([cell, value]) => !values[cell] && !values.includes(value)),
    };
  }

  /**
   * The crosses at some cells that a reason takes for granted, and that are not plain to see.
   * @param {number[]} cells
   * @param {number[][]} ruledOut By earlier steps of the solve.
   */
  granted(cells, ruledOut = []) {
    const keys = new Set(ruledOut.map(linkKey));
    const near = this.pieces ? cells.flatMap((cell) => this.undrawn(cell)) : [];
    const links = except([...new Map(near.map((link) => [linkKey(link), link])).values()], this.facts.off);
    return links.filter(
      (link) => link.every((cell) => this.room(cell)) && (keys.has(linkKey(link)) || this.isShut(link)),
    );
  }

  /**
   * Cells in order of their distance from where the reader was last.
   * @param {number[]} cells
   */
  nearestFirst(cells) {
    const { board, cursor } = this.play;
    const far = (/** @type {number} */ cell) => distance(board.centres[cell], board.centres[cursor]);
    return [...cells].sort((a, b) => far(a) - far(b));
  }
}
