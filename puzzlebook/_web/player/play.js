/** One puzzle in play: the marks, the pen, undo and hints. It knows nothing of the screen. */

import { Board } from "./board.js";
import { GAMES } from "./book.js";

/** @import {Marks, Pen, Puzzle} from "./types.js" */

/**
 * @param {Marks} a
 * @param {Marks} b
 */
function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

export class Play {
  /**
   * @param {Puzzle} puzzle
   * @param {Marks} [saved]
   */
  constructor(puzzle, saved) {
    this.puzzle = puzzle;
    this.board = new Board(puzzle);
    this.written = this.board.kind.written;
    this.game = GAMES[puzzle.kind](this.board);
    this.answers = puzzle.answers ?? [];
    this.marks = saved && this.game.accepts(saved) ? saved : this.game.blank;
    /** The marks at the end of the last move. */
    this.settled = this.marks;
    /** @type {Marks[]} */
    this.past = [];
    /** @type {Marks[]} */
    this.future = [];
    this.pen = this.game.resume(this.marks);
    this.cursor = this.pen?.cell ?? Math.max(0, this.board.clues.indexOf(1));
    /** Which way a drag counts where it could go either way. */
    this.way = 1;
    /** Whether another digit adds to the number under the cursor. */
    this.typing = false;
    this.hints = 0;
    /** The key of a phrase about the last move, or "". */
    this.note = "";
  }

  /** The key of a phrase for what finished lines still lack, or "". */
  get lack() {
    if (!this.game.joined(this.marks)) return "";
    const lines = this.game.lines(this.marks);
    const fills = this.board.kind.covers !== "part" && !this.puzzle.loose;
    if (fills && lines.flat().length < this.board.cells.length) return "web.lack.cells";
    const taken = (/** @type {number[]} */ link) =>
      lines.some((line) =>
        line.some((cell, step) => link.includes(cell) && link.includes(line[step + 1])),
      );
    return this.board.links.every(taken) ? "" : "web.lack.links";
  }

  /** Judged by the rules, never against the stored answer. */
  get solved() {
    return this.game.joined(this.marks) && !this.lack;
  }

  get untouched() {
    return same(this.marks, this.game.blank);
  }

  /** @param {number} cell */
  point(cell) {
    this.cursor = cell;
    this.typing = false;
    this.note = "";
  }

  /** @param {Pen} pen */
  hold(pen) {
    this.pen = pen;
    this.marks = pen.marks;
    this.point(pen.cell);
  }

  /**
   * Put the pen on a cell, if a line can be drawn from there.
   * @param {number} cell
   */
  grab(cell) {
    const pen = this.game.grab(this.marks, cell, this.way);
    if (pen) this.hold(pen);
    return pen !== null;
  }

  /**
   * Draw along cells that touch, until one is refused. Says whether all were taken.
   * @param {number[]} route
   */
  draw(route) {
    for (const cell of route) {
      if (!this.pen || this.solved) return false;
      const open = this.board.open(this.pen.cell, cell);
      const result = open ? this.game.step(this.pen, cell) : "web.stop.wall";
      if (typeof result === "string") {
        this.note = result;
        return false;
      }
      this.hold(result);
    }
    return true;
  }

  /** End a move: all since the last one is a single step of undo. */
  settle() {
    if (same(this.marks, this.settled)) return;
    this.past.push(this.settled);
    this.future = [];
    this.settled = this.marks;
  }

  /** @param {Marks} marks */
  replace(marks) {
    this.marks = marks;
    this.pen = this.game.resume(marks);
    this.point(this.pen?.cell ?? this.cursor);
  }

  /**
   * @param {Marks[]} from
   * @param {Marks[]} to
   */
  travel(from, to) {
    this.settle();
    const marks = from.pop();
    if (!marks) return;
    to.push(this.marks);
    this.settled = marks;
    this.replace(marks);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  restart() {
    this.replace(this.game.blank);
    this.settle();
  }

  /** @param {number} way */
  count(way) {
    this.way = way;
    if (this.pen) this.grab(this.pen.cell);
    this.note = way > 0 ? "web.count.up" : "web.count.down";
  }

  /** @param {number} digit */
  type(digit) {
    if (!this.game.write || this.board.clues[this.cursor]) return;
    const longer = this.marks[0][this.cursor] * 10 + digit;
    const adds = this.typing && longer <= this.board.cells.length;
    const value = adds ? longer : digit;
    if (value < 1 || value > this.board.cells.length) return;
    this.replace(this.game.write(this.marks, this.cursor, value));
    if (adds) this.settled = this.marks;
    this.typing = true;
  }

  /** Remove the number under the cursor, or the last cell of the line in hand. */
  erase() {
    if (this.game.write) {
      if (!this.board.clues[this.cursor]) this.replace(this.game.write(this.marks, this.cursor, 0));
      return;
    }
    const line = this.game.lines(this.marks).find((cells) => cells.at(-1) === this.pen?.cell);
    if (line && line.length > 1) this.draw([line[line.length - 2]]);
  }

  /** Follow the known answer nearest to the marks. */
  hint() {
    const mistakes = this.answers.map((answer) => this.game.mistakes(this.marks, answer));
    const fewest = Math.min(...mistakes);
    // The marks may belong to an answer that the page does not hold, so ask before undoing them.
    const unsure = fewest > 0 && this.puzzle.more_answers;
    if (unsure && this.note !== "web.hint.unsure") {
      this.note = "web.hint.unsure";
      return;
    }
    this.hold(this.game.hint(this.marks, this.answers[mistakes.indexOf(fewest)]));
    this.hints++;
    this.note = fewest && !unsure ? "web.hint.mended" : "web.hint.extended";
  }
}
