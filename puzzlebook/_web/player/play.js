/** One puzzle in play: the marks, the pen, undo and hints. It knows nothing of the screen. */

import { Board } from "./board.js";
import { GAMES } from "./book.js";
import { nextHint } from "./hints.js";
import { except, linksOf } from "./pieces.js";
import { cellsOf } from "./standing.js";
import { rise } from "./typing.js";

/** @import {Hint, Marks, Pen, Progress, Puzzle, Scene, Step} from "./types.js" */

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
    this.fills = this.board.kind.covers !== "part" && !puzzle.loose;
    this.game = GAMES[puzzle.kind](this.board);
    this.answers = (puzzle.answers ?? []).map((walks) => walks.map((walk) => this.board.walked(walk)));
    this.marks = this.game.blank;
    /** The marks at the end of the last move. */
    this.settled = this.marks;
    /** @type {Marks[]} */
    this.past = [];
    /** @type {Marks[]} */
    this.future = [];
    /** @type {Pen | null} */
    this.pen = null;
    this.cursor = Math.max(0, this.board.clues.indexOf(1));
    /** -1 if a drag crosses links out, or counts down where it could count either way. */
    this.way = 1;
    /** The keys typed into the cell under the cursor, which another key may add to. */
    this.typed = "";
    /** When the last of them came, how things stood before the first, and if they name no label yet. */
    this.typing = { at: -Infinity, before: this.moment, keys: "", partial: false };
    this.hints = 0;
    /** The key of a phrase about the last move, or "". */
    this.note = "";
    /** @type {Scene | null} What a hint shows, until the marks change. */
    this.scene = null;
    /** @type {Hint | null} The hint that has a scene on show, and more to come. */
    this.advice = null;
    /** @type {Set<string>} The hinted moves, each of which counts once. */
    this.counted = new Set();
  }

  /**
   * Take up saved progress, as far as it fits this board.
   * @param {Progress} progress
   */
  restore({ marks, past, future, hints }) {
    const { read, blank } = this.game;
    this.settled = read(marks) ?? blank;
    this.replace(this.settled);
    this.past = past.map(read).filter((fitting) => fitting !== null);
    this.future = future.map(read).filter((fitting) => fitting !== null);
    this.hints = hints;
    this.scene = this.advice = null;
  }

  /** The key of a phrase for what finished lines still lack, or "". */
  get lack() {
    const { board, game, marks } = this;
    if (!game.joined(marks)) return "";
    const lines = game.lines(marks);
    if (this.fills && new Set(lines.flat()).size < board.cells.length) return "web.lack.cells";
    if (except(board.links, lines.flatMap(linksOf)).length) return "web.lack.links";
    return game.lack?.(marks) ?? "";
  }

  /** Judged by the rules, never against the stored answer. */
  get solved() {
    return this.game.joined(this.marks) && !this.lack;
  }

  /** What a label that is being typed goes back to at each key. */
  get moment() {
    return { settled: this.settled, past: this.past, future: this.future, way: this.way };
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
   * @param {number} way
   */
  grab(cell, way = this.way) {
    const pen = this.game.grab(this.marks, cell, way);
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

  /**
   * Draw, rub out or cross out one link, and leave the cursor where it is.
   * @param {number[]} link
   * @param {number} way
   */
  toggle([from, to], way) {
    const { cursor } = this;
    this.grab(from, way);
    this.draw([to]);
    this.pen = null;
    this.cursor = cursor;
  }

  /** End a move: all since the last one is a single step of undo. */
  settle() {
    if (same(this.marks, this.settled)) return;
    this.past = [...this.past, this.settled];
    this.future = [];
    this.settled = this.marks;
    this.scene = this.advice = null;
  }

  /** @param {Marks} marks */
  replace(marks) {
    this.marks = marks;
    this.pen = null;
    this.point(this.cursor);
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
    this.scene = this.advice = null;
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
    this.counted.clear();
    this.settle();
  }

  /** @param {number} way */
  turn(way) {
    this.way = way;
    if (this.pen) this.grab(this.pen.cell);
    if (this.written) this.note = way === rise(this) ? "web.count.up" : "web.count.down";
    else this.note = way > 0 ? "" : "web.crossing";
  }

  /**
   * Write a value under the cursor.
   * @param {number} value
   */
  write(value) {
    if (this.board.clues[this.cursor]) this.note = "web.stop.given";
    else this.replace(this.game.change(this.marks, { placed: [[this.cursor, value]] }));
  }

  /** Take back the pen's last step, or else rub out what is under the cursor. */
  erase() {
    const { pen } = this;
    this.hold(pen?.previous ?? { ...this.game.erase(this.marks, this.cursor), way: this.way });
    if (!pen || this.written) this.pen = null;
    if (this.written && this.board.clues[this.cursor]) this.note = "web.stop.given";
  }

  /** Show the next scene of a hint, and with the last one make its move. */
  hint() {
    this.settle();
    const advice = this.advice ?? nextHint(this);
    const { scenes, added = {}, removed, free = 0 } = advice;
    const at = this.advice && this.scene ? scenes.indexOf(this.scene) + 1 : 0;
    const key = JSON.stringify([added, removed]);
    if (at === free && !this.counted.has(key)) this.hints++;
    if (at === free) this.counted.add(key);
    const isLast = at === scenes.length - 1;
    this.replace(isLast ? this.game.change(this.marks, added, removed) : this.marks);
    this.settle();
    // The cursor follows, so that a screen reader hears the place.
    const scene = scenes[at];
    const [place] = [...cellsOf(scene), ...cellsOf(scene.wrong ?? {}), ...(scene.cells ?? [])];
    this.point(place ?? this.cursor);
    this.scene = this.solved ? null : scene;
    this.advice = isLast ? null : advice;
  }
}
