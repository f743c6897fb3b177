// A game's clock, which counts only the time at the board.
/** @import { Millis } from "./types" */

/** A longer time between two ticks means that the device has slept. */
const longestTick = 3_000;
/** The clock pauses by itself when nothing has been touched for so long. */
const longestIdle = 15 * 60_000;

export class Clock {
  /** @type {Millis} */
  played = 0;
  paused = false;
  #idle = 0;
  /** @type {Millis | undefined} */
  #lastTick;

  /**
   * @param {Millis} now
   * @param {boolean} inView
   */
  tick(now, inView) {
    const passed = now - (this.#lastTick ?? now);
    this.#lastTick = now;
    if (this.paused || !inView || passed < 0 || passed > longestTick) return;
    this.played += passed;
    this.#idle += passed;
    this.paused = this.#idle > longestIdle;
  }

  touch() {
    this.#idle = 0;
  }
}
