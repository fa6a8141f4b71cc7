/**
 * The lines and crosses on a board. As marks, each line is its cells in order, and a closed one
 * ends on its first. A cross is CROSS and then the two cells of its link.
 */

/** @import {Board} from "./board.js" */
/** @import {Marks} from "./types.js" */

export const CROSS = -1;

/** @param {number[]} line */
export function linksOf(line) {
  return line.slice(1).map((to, at) => [line[at], to]);
}

/** @param {number[]} line */
export function isClosed(line) {
  return line.length > 2 && line[0] === line.at(-1);
}

/**
 * The same for a link from either end.
 * @param {number[]} link
 */
export function linkKey([a, b]) {
  return a < b ? `${a},${b}` : `${b},${a}`;
}

/**
 * Some links, less others.
 * @param {number[][]} links
 * @param {number[][]} others
 */
export function except(links, others) {
  const keys = new Set(others.map(linkKey));
  return links.filter((link) => !keys.has(linkKey(link)));
}

/**
 * A line from its lower clue, or else from the clue that it ends on.
 * @param {Board} board
 * @param {number[]} line
 */
function facingForward({ clues, kind }, line) {
  const passed = kind.closed ? [] : line.filter((cell) => clues[cell]);
  const [first, last] = [passed[0], passed[passed.length - 1]];
  const backward = first === last ? last === line.at(-1) : clues[first] > clues[last];
  return backward ? line.reverse() : line;
}

export class Pieces {
  /**
   * @param {Board} board
   * @param {number[][]} on Links that are drawn.
   * @param {number[][]} off Links that are crossed out.
   */
  constructor(board, on, off) {
    this.on = on;
    this.off = off;
    this.crosses = new Set(off.map(linkKey));
    /** @type {Map<number, number[]>} */
    this.joins = new Map();
    for (const [a, b] of on) {
      this.joins.set(a, [...this.exits(a), b]).set(b, [...this.exits(b), a]);
    }
    /** @type {Map<number, number[]>} The line that each cell lies on. */
    this.lineAt = new Map();
    const cells = [...this.joins.keys()].sort((a, b) => a - b);
    const ends = cells.filter((cell) => this.exits(cell).length === 1);
    /** @type {number[][]} */
    this.lines = [];
    for (const first of [...ends, ...cells]) {
      if (this.lineAt.has(first)) continue;
      const line = [];
      for (let cell = first; cell < Infinity; ) {
        line.push(cell);
        this.lineAt.set(cell, line);
        cell = Math.min(...this.exits(cell).filter((next) => !this.lineAt.has(next)));
      }
      if (this.exits(first).length > 1) line.push(first);
      this.lines.push(facingForward(board, line));
    }
  }

  /** @returns {Marks} The same for the same picture, however it was drawn. */
  get marks() {
    const crosses = [...this.crosses].sort().map((key) => [CROSS, ...key.split(",").map(Number)]);
    return [...this.lines, ...crosses];
  }

  /**
   * The cells that a cell is linked to.
   * @param {number} cell
   */
  exits(cell) {
    return this.joins.get(cell) ?? [];
  }

  /** @param {number[]} link */
  drawn([a, b]) {
    return this.exits(a).includes(b);
  }

  /** @param {number[]} link */
  crossed(link) {
    return this.crosses.has(linkKey(link));
  }

  /**
   * The line that a link would make of two cells, neither of which is in the middle of one.
   * @param {number[]} link
   */
  joining([from, to]) {
    const [before, after] = [from, to].map((cell) => {
      const line = this.lineAt.get(cell) ?? [cell];
      return line[0] === cell ? [...line] : [...line].reverse();
    });
    return [...before.reverse(), ...(before[0] === to ? [to] : after)];
  }
}
