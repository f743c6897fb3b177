// What is small inside a cell: candidates, notes, colours, and the arrows of a chain.
/** @import { Grid } from "./grid.js" */
/** @import { Digit, Digits, Drawing, Point, Role } from "./types" */
import { svg } from "./dom.js";
import { unit } from "./figures.js";
import { bit, digitsIn } from "./grid.js";

/** Where notes go, in the order in which they are filled. */
const corners = [[-1, -1], [1, -1], [-1, 1], [1, 1], [0, -1], [0, 1], [-1, 0], [1, 0]];

/**
 * @typedef {object} CellMarks
 * @property {Digits} candidates
 * @property {Digits} notes
 * @property {Digit} lit the digit that stands out
 * @property {boolean} fixed whether each digit has a place of its own, as on a keypad
 * @property {Partial<Record<Digit, Role>>} roles
 */

export class Marks {
  /**
   * @param {Grid} grid
   * @param {Drawing[]} drawings of which cages and dots take some of a cell's room
   */
  constructor(grid, drawings) {
    const caged = drawings.some(({ cage }) => cage), dotted = drawings.some(({ over, shape }) => over && shape);
    this.grid = grid;
    this.across = Math.ceil(Math.sqrt(grid.digits.length));
    this.down = Math.ceil(grid.digits.length / this.across);
    this.scale = caged || dotted ? 0.78 : 1;
    this.drop = caged ? 7 : 0;
    this.spacing = 90 / Math.max(3, this.across);
  }

  /**
   * Returns a digit's own place, from the middle of its cell.
   * @param {Digit} digit
   * @returns {Point}
   */
  placeOf(digit) {
    const i = this.grid.digits.indexOf(digit);
    return {
      x: ((i % this.across) - (this.across - 1) / 2) * this.spacing * this.scale,
      y: (Math.floor(i / this.across) - (this.down - 1) / 2) * this.spacing * this.scale + this.drop,
    };
  }

  /**
   * @param {CellMarks} marks
   * @returns {SVGElement[]}
   */
  draw({ candidates, notes, lit, fixed, roles }) {
    const mark = (/** @type {Digit} */ digit, /** @type {Point} */ { x, y }, /** @type {number} */ size, /** @type {string} */ kind) => {
      const role = roles[digit] ?? (digit === lit ? "lit" : undefined), radius = size * this.scale * 0.56;
      const group = svg("g", { class: `${kind} ${role ?? ""}`, transform: `translate(${x} ${y})` });
      if (role) group.append(svg("ellipse", { rx: role === "lit" ? radius * 0.7 : radius, ry: radius }));
      group.append(svg("text", { dy: ".35em", "font-size": size * this.scale }, this.grid.sign(digit)));
      if (role === "removed") group.append(svg("path", { d: `M${-radius} ${radius}L${radius} ${-radius}` }));
      return group;
    };
    const inOrder = (/** @type {Digits} */ digits) => this.grid.digits.filter((digit) => digits & bit(digit));
    const at = (/** @type {number} */ x, /** @type {number} */ y) => ({ x: x * this.scale, y: y * this.scale + this.drop });
    const centre = inOrder(candidates), corner = inOrder(notes), size = this.spacing * 0.93;
    const crowded = corner.length > corners.length || centre.length > 8;
    const touching = (corner.length && centre.length > 4) || (corner.length > 6 && centre.length);
    if ((fixed || crowded || touching) && centre.length && corner.length) {
      // The notes get a line at the top, and the candidates keep their places below it.
      const step = Math.min(20, 88 / corner.length), below = (/** @type {Digit} */ digit) => {
        const { x, y } = this.placeOf(digit);
        return { x, y: (y - this.drop) * 0.74 + at(0, 13).y };
      };
      return [
        ...corner.map((digit, i) => mark(digit, at((i + 0.5) * step - 44, -34), Math.min(27, step * 1.6), "note")),
        ...centre.map((digit) => mark(digit, below(digit), size * 0.84, "candidate")),
      ];
    }
    if (fixed || crowded) {
      const kind = notes ? "note" : "candidate";
      return inOrder(candidates | notes).map((digit) => mark(digit, this.placeOf(digit), size, kind));
    }
    const inLine = centre.length > 4 ? Math.ceil(centre.length / 2) : centre.length;
    return [
      ...corner.map((digit, i) => mark(digit, at(corners[i][0] * 29, corners[i][1] * 29), 28, "note")),
      ...centre.map((digit, i) => {
        const line = Math.floor(i / inLine), length = line ? centre.length - inLine : inLine;
        return mark(digit, at(((i % inLine) - (length - 1) / 2) * 21, centre.length > 4 ? line * 32 - 16 : 0), 31, "candidate");
      }),
    ];
  }
}

/**
 * Shares a cell out among its colours, in slanted stripes.
 * @param {Digits} colours
 */
export function stripes(colours) {
  const all = digitsIn(colours), half = unit / 2, slant = 30 / all.length;
  const edge = (/** @type {number} */ i, /** @type {number} */ lean) => -half + (i * unit) / all.length + (i % all.length ? lean * slant : 0);
  return all.map((colour, i) => svg("path", {
    class: `colour-${colour}`, d: `M${edge(i, 1)} ${-half}H${edge(i + 1, 1)}L${edge(i + 1, -1)} ${half}H${edge(i, -1)}z`,
  }));
}

/**
 * Returns an arrow that bends towards a point, so that it misses the same candidate in other cells.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} towards
 * @param {boolean} strong
 */
export function arrow(from, to, towards, strong) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const side = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  const bend = Math.min(length / 5, 50) * ((towards.x - middle.x) * side.x + (towards.y - middle.y) * side.y < 0 ? -1 : 1);
  const control = { x: middle.x + side.x * bend, y: middle.y + side.y * bend };
  const near = (/** @type {Point} */ end, /** @type {number} */ distance, turn = 0) => {
    const angle = Math.atan2(control.y - end.y, control.x - end.x) + turn;
    return `${end.x + Math.cos(angle) * distance} ${end.y + Math.sin(angle) * distance}`;
  };
  return svg("g", { class: strong ? "strong" : "weak" },
    svg("path", { class: "shaft", d: `M${near(from, 16)}Q${control.x} ${control.y} ${near(to, 30)}` }),
    svg("path", { d: `M${near(to, 16)}L${near(to, 36, 0.25)}L${near(to, 36, -0.25)}z` }));
}
