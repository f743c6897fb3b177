/** @import { Cell, Digit, Digits, Welcome } from "./types" */

const signs = ".123456789ABCDEFG";

/** The digit that stands for 0, in a puzzle that has one. */
export const zero = 16;

/**
 * Returns a digit as a move has it.
 * @param {Digit} digit
 */
export const signOf = (digit) => signs[digit];

/** @param {string} sign */
export const digitOf = (sign) => (sign.length === 1 ? Math.max(0, signs.indexOf(sign.toUpperCase())) : 0);

/** @param {Digit} digit */
export const bit = (digit) => (1 << digit) >> 1;

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, i) => i);

/** @param {Digits} set */
export const digitsIn = (set) => range(17).filter((digit) => set & bit(digit));

/** A puzzle's cells, givens and houses. */
export class Grid {
  /** @param {Pick<Welcome, "scene" | "distinct" | "repeats" | "zero">} welcome */
  constructor({ scene, distinct = [], repeats = {}, zero: hasZero = false }) {
    const { rows, columns, highest } = scene.size;
    this.rows = rows;
    this.columns = columns;
    this.highest = highest;
    this.hasZero = hasZero;
    this.zeroRepeats = hasZero && Boolean(repeats.zero);
    /** In the order of the keypad. */
    this.digits = [...range(highest).map((i) => i + 1), ...(hasZero ? [zero] : [])];
    this.cells = range(rows * columns);
    this.givens = scene.givens ?? this.blank();
    this.regions = scene.regions ?? [];
    /** The cells under fog. */
    this.covered = new Set(scene.drawings?.flatMap(({ fog }) => fog ?? []));
    /** Only those in which the answer repeats no digit. */
    this.houses = [
      ...range(repeats.rows ? 0 : rows).map((row) => this.cells.filter((cell) => this.row(cell) === row)),
      ...range(repeats.columns ? 0 : columns).map((at) => this.cells.filter((cell) => this.column(cell) === at)),
      ...(repeats.regions ? [] : this.regions),
    ];
    /** Whether each digit comes once in each row. */
    this.regular = rows === highest && columns === highest && !repeats.rows && !hasZero;
    const within = (/** @type {Cell[][]} */ groups) => this.cells.map((cell) =>
      new Set(groups.filter((group) => group.includes(cell)).flat().filter((other) => other !== cell)));
    /** Candidates follow the houses alone, as on the server. */
    this.peers = within(this.houses);
    this.rivals = within([...this.houses, ...distinct]);
  }

  /**
   * Returns a digit as the player sees it.
   * @param {Digit} digit
   */
  sign(digit) {
    return this.hasZero && digit === zero ? "0" : signOf(digit);
  }

  /** @param {Digit} digit */
  #mayRepeat(digit) {
    return this.zeroRepeats && digit === zero;
  }

  /**
   * Returns the cells that cannot have a digit if one cell has it.
   * @param {Cell} cell
   * @param {Digit} digit
   * @returns {Set<Cell>}
   */
  peersFor(cell, digit) {
    return this.#mayRepeat(digit) ? new Set() : this.peers[cell];
  }

  blank() {
    return this.cells.map(() => 0);
  }

  /** @param {Cell} cell */
  row(cell) {
    return Math.floor(cell / this.columns);
  }

  /** @param {Cell} cell */
  column(cell) {
    return cell % this.columns;
  }

  /** @param {Cell} cell */
  name(cell) {
    return `r${this.row(cell) + 1}c${this.column(cell) + 1}`;
  }

  /**
   * Returns the moves that make one change to some cells.
   * @param {Cell[]} cells
   * @param {string} change
   */
  moves(cells, change) {
    return cells.map((cell) => this.name(cell) + change);
  }

  /**
   * Returns the cells whose digit stands twice where it may not.
   * @param {Digit[]} digits
   */
  clashes(digits) {
    const filled = this.cells.filter((cell) => digits[cell] && !this.#mayRepeat(digits[cell]));
    return new Set(filled.filter((cell) => [...this.rivals[cell]].some((rival) => digits[rival] === digits[cell])));
  }
}
