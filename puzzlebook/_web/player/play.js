/** One puzzle in play: the marks, the pen, undo and hints. It knows nothing of the screen. */

import { Board } from "./board.js";
import { GAMES } from "./book.js";
import { stepsOf } from "./lines.js";
import { nextReason, takeStep } from "./reasons.js";

/** @import {Marks, Pen, Progress, Puzzle, Reason, Step} from "./types.js" */

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

export class Play {
  /**
   * @param {Puzzle} puzzle
   * @param {Step[]} steps Its solve, in a book with hints.
   */
  constructor(puzzle, steps = []) {
    this.puzzle = puzzle;
    this.steps = steps;
    this.board = new Board(puzzle);
    this.written = this.board.kind.written;
    this.game = GAMES[puzzle.kind](this.board);
    this.answers = puzzle.answers ?? [];
    this.marks = this.game.blank;
    /** The marks at the end of the last move. */
    this.settled = this.marks;
    /** @type {Marks[]} */
    this.past = [];
    /** @type {Marks[]} */
    this.future = [];
    this.pen = this.game.resume(this.marks);
    /** True once the keyboard has used the pen. Until then Space lowers it, and never lifts it. */
    this.lowered = false;
    this.cursor = this.pen?.cell ?? Math.max(0, this.board.clues.indexOf(1));
    /** Which way a drag counts where it could go either way. */
    this.way = 1;
    /** The keys typed into the cell under the cursor, which another key may add to. */
    this.typed = "";
    this.hints = 0;
    /** The key of a phrase about the last move, or "". */
    this.note = "";
    /** @type {Reason | null} The step on show, until the marks change. */
    this.reason = null;
    /** @type {Set<number>} The steps that have been shown. */
    this.told = new Set();
  }

  /**
   * Take up saved progress, as far as it fits this board.
   * @param {Progress} progress
   */
  restore({ marks, past, future, hints }) {
    const { accepts, blank } = this.game;
    this.settled = marks.length && accepts(marks) ? marks : blank;
    this.replace(this.settled);
    this.past = past.filter(accepts);
    this.future = future.filter(accepts);
    this.hints = hints;
    this.reason = null;
  }

  /** The key of a phrase for what finished lines still lack, or "". */
  get lack() {
    const { board, game, marks } = this;
    if (!game.joined(marks)) return "";
    const lines = game.lines(marks);
    const fills = board.kind.covers !== "part" && !this.puzzle.loose;
    if (fills && new Set(lines.flat()).size < board.cells.length) return "web.lack.cells";
    const taken = stepsOf(lines);
    if (!board.links.every((link) => taken.has(`${link}`))) return "web.lack.links";
    return game.lack?.(marks) ?? "";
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
    this.typed = "";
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
    this.reason = null;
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
    this.reason = null;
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
    this.told.clear();
    this.settle();
  }

  /** @param {number} way */
  count(way) {
    this.way = way;
    if (this.pen) this.grab(this.pen.cell);
    this.note = way > 0 ? "web.count.up" : "web.count.down";
  }

  /**
   * Write a value under the cursor. 0 erases.
   * @param {number} value
   */
  write(value) {
    if (!this.game.write || this.board.clues[this.cursor]) return;
    this.replace(this.game.write(this.marks, this.cursor, value));
  }

  /** Remove the number under the cursor, or the last cell of the line in hand. */
  erase() {
    const pen = this.pen ?? this.game.resume(this.marks);
    const line = this.game.lines(this.marks).find((cells) => cells.at(-1) === pen?.cell);
    if (this.written) this.write(0);
    else if (pen?.previous) this.hold(pen.previous);
    else if (pen && line && line.length > 1) {
      this.pen = pen;
      this.draw([line[line.length - 2]]);
    }
  }

  /** Give the reason for the next step, then the step. Without reasons, follow an answer. */
  hint() {
    const mistakes = this.answers.map((answer) => this.game.mistakes(this.marks, answer));
    const fewest = Math.min(...mistakes);
    const answer = this.answers[mistakes.indexOf(fewest)];
    // The marks may belong to an answer that the page does not hold, so ask before undoing them.
    const unsure = fewest > 0 && this.puzzle.more_answers;
    if (unsure && this.note !== "web.hint.unsure") {
      this.note = "web.hint.unsure";
      return;
    }
    this.hints++;
    if (this.reason?.usable) {
      takeStep(this, this.steps[this.reason.at]);
      this.note = "web.hint.taken";
    } else if ((this.reason = fewest ? null : nextReason(this, answer))) {
      this.told.add(this.reason.at);
      return;
    } else {
      this.hold(this.game.hint(this.marks, answer));
      this.note = fewest && !unsure ? "web.hint.mended" : (this.game.hinted ?? "web.hint.extended");
    }
    // The reader has not lowered the pen, so the arrow keys must not draw.
    this.pen = null;
  }
}
