/** @import { Cell, Digit, Digits, Scene } from "./types" */

const signs = ".123456789ABCDEFG";

/** @param {Digit} digit */
export const signOf = (digit) => signs[digit];

/** @param {string} sign */
export const digitOf = (sign) => (sign.length === 1 ? Math.max(0, signs.indexOf(sign.toUpperCase())) : 0);

/** @param {Digit} digit */
export const bit = (digit) => (1 << digit) >> 1;

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, i) => i);

/** @param {Digits} set */
export const digitsIn = (set) => range(17).filter((digit) => set & bit(digit));

/** What never changes about a puzzle: its cells, givens and houses. */
export class Grid {
  /**
   * @param {Scene} scene
   * @param {Cell[][]} distinct the groups besides houses in which no digit repeats, such as cages
   */
  constructor(scene, distinct = []) {
    const { rows, columns, highest } = scene.size;
    this.rows = rows;
    this.columns = columns;
    this.highest = highest;
    this.cells = range(rows * columns);
    this.givens = scene.givens ?? this.blank();
    this.regions = scene.regions ?? [];
    this.houses = [
      ...range(rows).map((row) => this.cells.filter((cell) => this.row(cell) === row)),
      ...range(columns).map((column) => this.cells.filter((cell) => this.column(cell) === column)),
      ...this.regions,
    ];
    const within = (/** @type {Cell[][]} */ groups) =>
      this.cells.map((cell) => new Set(groups.filter((group) => group.includes(cell)).flat().filter((other) => other !== cell)));
    /** Candidates follow the houses alone, as on the server. */
    this.peers = within(this.houses);
    this.rivals = within([...this.houses, ...distinct]);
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
   * Returns the cells whose digit stands twice where it may not.
   * @param {Digit[]} digits
   */
  clashes(digits) {
    return new Set(this.cells.filter((cell) => digits[cell] && [...this.rivals[cell]].some((rival) => digits[rival] === digits[cell])));
  }
}
