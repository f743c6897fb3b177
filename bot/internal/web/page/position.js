// Replays a log of turns as game.Board does in Go, so that a move shows before the server has it.
// A test holds the two to the same results.
/** @import { Grid } from "./grid.js" */
/** @import { Cell, Digit, Digits } from "./types" */
import { bit, digitOf } from "./grid.js";

export class Position {
  /**
   * @param {Grid} grid
   * @param {string[]} log
   * @param {Digit[]} shared the digits of a board that several fill
   */
  constructor(grid, log, shared = grid.blank()) {
    this.grid = grid;
    this.entries = grid.blank();
    this.candidates = grid.blank();
    this.struck = grid.blank();
    this.notes = grid.blank();
    this.colours = grid.blank();
    this.auto = false;

    const { turns, stand } = history(log);
    this.canUndo = stand > 0;
    this.canRedo = stand < turns.length;
    for (const move of turns.slice(0, stand).flatMap((turn) => turn.split(" "))) this.#apply(move);
    for (const cell of grid.cells) if (shared[cell]) this.#enter(cell, shared[cell]);
    this.digits = grid.cells.map((cell) => grid.givens[cell] || this.entries[cell]);
    const possible = this.#possible();
    if (this.auto) this.candidates = possible.map((digits, cell) => digits & ~this.struck[cell]);
    /** What each open cell can still hold, going by the digits and by its list of candidates, if it has one. */
    this.allowed = this.auto ? this.candidates : possible.map((digits, cell) => digits & (this.candidates[cell] || ~0));
  }

  /** @param {string} move */
  #apply(move) {
    if (move === "auto") this.auto = !this.auto;
    const [, row, column, sign, signs] = /^r(\d+)c(\d+)([=+^#-]+)(\w+)$/.exec(move) ?? [];
    if (!sign) return;
    const cell = (Number(row) - 1) * this.grid.columns + Number(column) - 1;
    const digits = [...signs].reduce((all, one) => all | bit(digitOf(one)), 0);
    if (sign === "#+") this.colours[cell] |= digits;
    else if (sign === "#-") this.colours[cell] &= ~digits;
    else if (this.grid.givens[cell]) return;
    else if (sign === "=" && digits && signs.length === 1) this.#enter(cell, digitOf(signs));
    else this.#mark(cell, sign, digits);
  }

  /**
   * @param {Cell} cell
   * @param {Digit} digit
   */
  #enter(cell, digit) {
    this.entries[cell] = digit;
    this.candidates[cell] = this.notes[cell] = 0;
    for (const peer of this.grid.peersFor(cell, digit)) {
      this.candidates[peer] &= ~bit(digit);
      this.notes[peer] &= ~bit(digit);
    }
  }

  /**
   * @param {Cell} cell
   * @param {string} sign
   * @param {Digits} digits
   */
  #mark(cell, sign, digits) {
    if (!sign.endsWith("-")) this.entries[cell] = 0;
    switch (sign) {
      case "=":
        this.candidates[cell] = digits;
        this.struck[cell] = digits && ~digits;
        if (!digits) this.notes[cell] = 0;
        break;
      case "+":
        this.candidates[cell] |= digits;
        this.struck[cell] &= ~digits;
        break;
      case "-":
        this.candidates[cell] &= ~digits;
        this.struck[cell] |= digits;
        break;
      case "^+":
        this.notes[cell] |= digits;
        break;
      case "^-":
        this.notes[cell] &= ~digits;
    }
  }

  #possible() {
    const all = this.grid.digits.reduce((set, digit) => set | bit(digit), 0);
    const possible = this.digits.map((digit) => (digit ? 0 : all));
    this.digits.forEach((digit, cell) => {
      if (digit) for (const peer of this.grid.peersFor(cell, digit)) possible[peer] &= ~bit(digit);
    });
    return possible;
  }
}

/**
 * Returns the turns that did something, and how many of them have not been undone.
 * @param {string[]} log
 */
function history(log) {
  /** @type {string[]} */
  const turns = [];
  let stand = 0;
  for (const turn of log) {
    if (turn === "undo") stand = Math.max(0, stand - 1);
    else if (turn === "redo") stand = Math.min(turns.length, stand + 1);
    else if (turn === "auto") turns.splice(stand++, 0, turn); // It leaves what can be redone.
    else if (turn !== "hint") turns.splice(stand++, Infinity, turn);
  }
  return { turns, stand };
}
