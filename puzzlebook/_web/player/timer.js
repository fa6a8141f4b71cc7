/** Time spent on a puzzle. It goes by a steady clock, so setting the date does not move it. */

export class Timer {
  /** @param {number} seconds */
  constructor(seconds) {
    this.banked = seconds;
    /** @type {number | null} */
    this.since = null;
  }

  get seconds() {
    return this.banked + (this.since === null ? 0 : (performance.now() - this.since) / 1000);
  }

  /** @param {boolean} running */
  run(running) {
    this.banked = this.seconds;
    this.since = running ? performance.now() : null;
  }
}
