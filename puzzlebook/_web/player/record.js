/** Keeps one puzzle's play and its stored progress in step, whichever tab changed it last. */

import { same } from "./play.js";
import { progressOf, refresh, saveProgress } from "./store.js";
import { Timer } from "./timer.js";

/** @import {Play} from "./play.js" */

const UNDO_STEPS_KEPT = 40;

export class ProgressRecord {
  /**
   * @param {Play} play
   * @param {string} key
   */
  constructor(play, key) {
    this.play = play;
    this.key = key;
    /** The progress as this tab last read or wrote it. */
    this.known = progressOf(key);
    this.timer = new Timer(this.known.seconds);
    play.restore(this.known);
  }

  /** Take in what another tab has saved since. Says whether the board changed. */
  sync() {
    refresh();
    const [earlier, stored] = [this.known, progressOf(this.key)];
    this.known = stored;
    const moved = !same([earlier.marks, earlier.hints], [stored.marks, stored.hints]);
    if (moved) this.play.restore(stored);
    // Time only falls when the puzzle is begun again or won, and both change the board.
    if (moved || stored.seconds > this.timer.seconds) this.timer = new Timer(stored.seconds);
    return moved;
  }

  /** @param {string} key */
  save(key = this.key) {
    const { marks, past, future, hints, solved, untouched } = this.play;
    const kept = (/** @type {typeof past} */ steps) => (solved ? [] : steps.slice(-UNDO_STEPS_KEPT));
    const history = { past: kept(past), future: kept(future) };
    const { seconds } = this.timer;
    const best = solved ? Math.min(seconds, progressOf(key).best || Infinity) : progressOf(key).best;
    const progress = { marks: untouched ? [] : marks, seconds, hints, done: solved, best };
    saveProgress(key, { ...progress, ...history });
    this.known = progressOf(this.key);
  }

  /** Save the time spent, without writing over what another tab has done. */
  saveTime() {
    this.sync();
    if (!this.play.solved) this.save();
  }

  playAgain() {
    // Progress from before best times were kept has only the time of its solve.
    this.save();
    this.play.restart();
    this.play.past = [];
    this.play.hints = 0;
    this.timer = new Timer(0);
  }
}
