// A hint or a check, which lies over the board for as long as it is true.
/** @import { Position } from "./position.js" */
/** @import { Candidate, Cell, Digits, Help, Stage } from "./types" */
import { bit, digitsIn, signOf } from "./grid.js";

export class OpenHelp {
  at = 0;
  /** The first stage whose step is still to be done. */
  first = 0;
  shown = true;

  /**
   * @param {Help} help
   * @param {boolean} isHint
   * @param {Position} [basis] the position that it has judged, if it has looked at the player's own
   */
  constructor({ stages, digit }, isHint, basis) {
    this.stages = stages;
    this.digit = digit;
    this.isHint = isHint;
    this.basis = basis;
  }

  /**
   * Reports whether all that it says is true of a position. That may have lost candidates which the hint
   * rules out itself, but any other change may be a mistake that it has not seen.
   * @param {Position} position
   */
  holdsFor({ digits, allowed, grid }) {
    const { basis, digit } = this;
    if (!basis) return !digit || digits[digit.cell] !== digit.digit;
    return grid.cells.every((cell) => {
      const gained = allowed[cell] & ~basis.allowed[cell], lost = basis.allowed[cell] & ~allowed[cell];
      return digits[cell] === basis.digits[cell] && !gained && !(lost & leftBy(this.stages, cell));
    });
  }

  /**
   * Moves past the steps whose removals are on the board.
   * @param {Position} position
   */
  follow(position) {
    this.first = 0;
    for (const [i, { remove }] of this.stages.slice(0, -1).entries()) {
      if (remove && stillThere(remove, position).length) break;
      if (remove) this.first = i + 1;
    }
    this.at = Math.max(this.at, this.first);
  }

  /**
   * Returns the moves that strike all that the stages up to this one remove. A cell without a list of
   * candidates gets one, or the removal would not show.
   * @param {Position} position
   */
  removals(position) {
    const told = this.stages.slice(0, this.at + 1), { grid } = position;
    const open = stillThere(told.flatMap(({ remove }) => remove ?? []), position);
    return [...new Set(open.map(({ cell }) => cell))].flatMap((cell) => {
      const gone = removedBy(told, cell), listed = position.auto || position.candidates[cell];
      const changes = {
        "+": listed ? 0 : position.allowed[cell] & leftBy(told, cell),
        "-": gone,
        "^-": position.notes[cell] & gone,
      };
      return Object.entries(changes).filter(([, digits]) => digits)
        .map(([sign, digits]) => grid.name(cell) + sign + digitsIn(digits).map(signOf).join(""));
    });
  }
}

/**
 * @param {Candidate[]} candidates
 * @param {Position} position
 */
export function stillThere(candidates, { allowed }) {
  return candidates.filter(({ cell, digit }) => allowed[cell] & bit(digit));
}

/**
 * @param {Stage[]} stages
 * @param {Cell} cell
 * @returns {Digits}
 */
export function removedBy(stages, cell) {
  const inCell = stages.flatMap(({ remove }) => remove ?? []).filter((gone) => gone.cell === cell);
  return inCell.reduce((all, { digit }) => all | bit(digit), 0);
}

/**
 * Returns the digits that the steps of some stages do not rule out in a cell.
 * @param {Stage[]} stages
 * @param {Cell} cell
 * @returns {Digits}
 */
function leftBy(stages, cell) {
  const steps = stages.filter(({ remove }) => remove);
  return steps.reduce((left, { had }) => left & (had?.[cell] || ~0), ~removedBy(steps, cell));
}
