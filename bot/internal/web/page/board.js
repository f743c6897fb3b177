// The board. A picture holds all that is only seen. Over it lies a grid of elements with the
// digits, which is what fingers and screen readers use.
/** @import { Game } from "./game.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Candidate, Cell, Digit, Scene, Settings } from "./types" */
/** @import { CellView, View } from "./view.js" */
import { animate, html, set, svg, write } from "./dom.js";
import { area, coordinates, cornerOf, extent, figuresOf, gridLines, outline, unit } from "./figures.js";
import { digitsIn, range } from "./grid.js";
import { Marks, arrow, stripes } from "./marks.js";
import { colourOf } from "./players.js";
import { viewOf } from "./view.js";
import { word } from "./words.js";

/** With more players pointing than this, their names would hide the board. */
const mostNames = 6;
/** How far inside its cells a frame is drawn. */
const frameInset = 3.5;

export class Board {
  /** @type {Digit[] | undefined} */
  #digitsBefore;
  #wasSolved = false;
  /** @type {Map<Element, string>} what each layer and cell was last drawn from */
  #drawnFrom = new Map();

  /**
   * @param {HTMLElement} frame
   * @param {Grid} grid
   * @param {Scene} scene
   */
  constructor(frame, grid, scene) {
    const drawings = scene.drawings ?? [];
    const width = grid.columns * unit, height = grid.rows * unit, box = extent(grid, drawings);
    const fog = area(grid, grid.covered);
    const clear = `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}z${fog}`;
    const drawn = (/** @type {boolean} */ over) => svg("g", { class: "drawings" },
      ...drawings.filter((d) => Boolean(d.over) === over).map((d) =>
        svg("g", { "clip-path": fog && !d.inSight ? "url(#clear)" : undefined }, ...figuresOf(grid, d))));
    const inCells = () => grid.cells.map((cell) => {
      const { x, y } = cornerOf(grid, cell);
      return svg("g", { transform: `translate(${x + unit / 2} ${y + unit / 2})` });
    });
    const edge = { width, height, rx: Math.min(width, height) / 45 }, inside = { "clip-path": "url(#inside)" };
    this.grid = grid;
    this.marks = new Marks(grid, drawings);
    this.colours = inCells();
    this.pencil = inCells();
    this.coordinates = coordinates(grid, box);
    this.flashes = svg("g", inside);
    this.tints = svg("g", { class: "tints", ...inside });
    this.frames = svg("g", inside);
    this.pointers = svg("g", { class: "pointers" });
    this.sketch = svg("g", { class: "sketch" });
    this.arrows = svg("g", { class: "arrows" });
    // A setter's black and white have a meaning, so only cages can change with the theme.
    const onPaper = drawings.some((d) => !d.cage);
    const setter = [drawn(false), ...gridLines(grid, drawings, edge), drawn(true)];
    const colours = svg("g", { class: "colours", ...inside }, ...this.colours);
    const grey = svg("path", { class: "fog", d: fog, ...inside });
    const picture = svg("svg", { viewBox: `${box.x} ${box.y} ${box.width} ${box.height}`, "aria-hidden": true },
      svg("clipPath", { id: "inside" }, svg("rect", edge)),
      svg("clipPath", { id: "clear" }, svg("path", { d: clear, "clip-rule": "evenodd" })),
      svg("rect", { class: "ground", ...edge }),
      // Drawings may fill whole cells, so the player's colours lie over them.
      ...(onPaper ? [grey, ...setter, this.tints, colours] : [this.tints, grey, colours, ...setter]),
      this.flashes, this.frames, this.sketch,
      this.coordinates, this.pointers, this.arrows, svg("g", { class: "marks" }, ...this.pencil));

    this.cells = grid.cells.map((cell) =>
      html("div", { role: "gridcell", "aria-readonly": Boolean(grid.givens[cell]) || undefined }, html("span")));
    const rows = range(grid.rows).map((row) =>
      html("div", { role: "row" }, ...this.cells.slice(row * grid.columns, (row + 1) * grid.columns)));
    this.element = html("div", { role: "grid", "aria-label": word("board"), "aria-multiselectable": true }, ...rows);
    const shares = {
      left: -box.x / box.width, top: -box.y / box.height,
      width: width / box.width, height: height / box.height,
    };
    for (const [side, share] of Object.entries(shares)) this.element.style.setProperty(side, `${share * 100}%`);
    frame.style.setProperty("--ratio", String(box.width / box.height));
    frame.style.setProperty("--cells", String(box.width / unit));
    frame.classList.toggle("on-paper", onPaper);
    frame.replaceChildren(picture, this.element);
  }

  /**
   * @param {Game} game
   * @param {Settings} settings
   */
  paint(game, settings) {
    const view = viewOf(game, settings);
    this.#paintCoordinates(view);
    this.#paintTints(view);
    this.#paintFrames(view);
    this.#paintPointers(view);
    this.#paintSketch(view);
    this.#paintArrows(view);
    for (const shown of view.cells) {
      this.#paintMarks(shown);
      this.#paintColours(shown);
      this.#paintDigit(shown);
      this.#paintLabel(shown);
    }
    this.#celebrate(game.position.digits, game.status.solved);
  }

  /** @param {View} view */
  #paintCoordinates({ showsScene }) {
    set(this.coordinates, { visibility: showsScene ? undefined : "hidden" });
  }

  /** @param {View} view */
  #paintTints({ tints }) {
    this.#draw(this.tints, tints, () => tints.map(({ role, cells }) =>
      svg("path", { class: role, d: area(this.grid, cells) })));
  }

  /** @param {View} view */
  #paintFrames({ frames }) {
    this.#draw(this.frames, frames, () => frames.map(({ role, cells }) =>
      svg("path", { class: `frame ${role}`, d: outline(this.grid, cells, frameInset) })));
  }

  /** @param {View} view */
  #paintPointers({ pointers }) {
    this.#draw(this.pointers, pointers, () => pointers.map(({ key, name, cells = [] }) => {
      const frame = svg("path", { class: "frame", d: outline(this.grid, cells, frameInset) });
      if (pointers.length > mostNames) return svg("g", { class: colourOf(key) }, frame);
      const letters = [...name].slice(0, 9), width = letters.length * 14 + 18;
      const corner = cornerOf(this.grid, Math.min(...cells));
      const x = Math.min(corner.x, this.grid.columns * unit - width), y = corner.y ? corner.y - 24 : unit - 6;
      return svg("g", { class: colourOf(key) }, frame,
        svg("rect", { x, y, width, height: 30, rx: 8 }),
        svg("text", { x: x + width / 2, y: y + 22 }, letters.join("")));
    }));
  }

  /** @param {View} view */
  #paintSketch({ sketch }) {
    this.#draw(this.sketch, sketch, () => sketch.flatMap((drawing) => figuresOf(this.grid, drawing)));
  }

  /** @param {View} view */
  #paintArrows({ links }) {
    const middle = { x: (this.grid.columns * unit) / 2, y: (this.grid.rows * unit) / 2 };
    this.#draw(this.arrows, links, () => links.map(({ from, to, strong }) =>
      arrow(this.#placeOf(from), this.#placeOf(to), middle, Boolean(strong))));
  }

  /** @param {CellView} shown */
  #paintMarks({ cell, marks }) {
    this.#draw(this.pencil[cell], marks, () => this.marks.draw(marks));
  }

  /** @param {CellView} shown */
  #paintColours({ cell, colours }) {
    this.#draw(this.colours[cell], colours, () => stripes(colours));
  }

  /** @param {CellView} shown */
  #paintDigit({ cell, digit, hinted }) {
    const [element] = this.cells[cell].children;
    write(element, digit || hinted ? this.grid.sign(digit || hinted) : "");
    set(element, { class: hinted ? "hinted" : undefined });
  }

  /**
   * Sets what a screen reader and the keyboard need. A cell's name ends with its digit, if it has one.
   * @param {CellView} shown
   */
  #paintLabel({ cell, digit, hinted, marks: { candidates, notes }, colours, wrong, selected, clashes, focusable }) {
    const list = (/** @type {number} */ digits) => digitsIn(digits).map((d) => this.grid.sign(d)).join(" ");
    const name = [
      word("cell.place", { row: this.grid.row(cell) + 1, column: this.grid.column(cell) + 1 }),
      ...digitsIn(colours).map((colour) => word(`colour.${colour}`)),
      candidates && word("cell.candidates", { digits: list(candidates) }),
      notes && word("cell.notes", { digits: list(notes) }),
      hinted && word("cell.hinted", { digit: this.grid.sign(hinted) }),
      this.grid.covered.has(cell) && word("cell.fog"),
      wrong && word("cell.wrong"),
      this.grid.givens[cell] && word("cell.given"),
      digit ? this.grid.sign(digit) : word("cell.empty"),
    ];
    set(this.cells[cell], {
      "aria-label": name.filter(Boolean).join(", "),
      "aria-selected": selected,
      "aria-invalid": clashes || undefined,
      tabindex: focusable ? 0 : -1,
    });
  }

  /**
   * Draws a part of the picture anew, if what it shows has changed.
   * @param {Element} element
   * @param {object | number} source
   * @param {() => SVGElement[]} figures
   */
  #draw(element, source, figures) {
    const key = JSON.stringify(source);
    if (this.#drawnFrom.get(element) === key) return;
    this.#drawnFrom.set(element, key);
    element.replaceChildren(...figures());
  }

  /** @param {Candidate} candidate */
  #placeOf({ cell, digit }) {
    const corner = cornerOf(this.grid, cell), place = this.marks.placeOf(digit);
    return { x: corner.x + unit / 2 + place.x, y: corner.y + unit / 2 + place.y };
  }

  /**
   * A new digit pops, a house that it completes ripples, and so does a solved board.
   * @param {Digit[]} digits
   * @param {boolean} solved
   */
  #celebrate(digits, solved) {
    const { grid } = this, before = this.#digitsBefore;
    const added = grid.cells.filter((cell) => before && digits[cell] && digits[cell] !== before[cell]);
    const pop = [{ scale: 0.5 }, { scale: 1.12 }, { scale: 1 }];
    for (const cell of added) animate(this.cells[cell].children[0], pop, { duration: 160 });
    if (before && solved && !this.#wasSolved) {
      this.#ripple(grid.cells, Math.floor(grid.cells.length / 2));
    } else if (added.length === 1) {
      const hasAllDigits = (/** @type {Cell[]} */ house) =>
        new Set(house.map((cell) => digits[cell]).filter(Boolean)).size === house.length;
      const complete = grid.houses.filter((house) => house.includes(added[0]) && hasAllDigits(house));
      this.#ripple([...new Set(complete.flat())], added[0]);
    }
    this.#digitsBefore = digits;
    this.#wasSolved = solved;
  }

  /**
   * @param {Cell[]} cells
   * @param {Cell} from
   */
  #ripple(cells, from) {
    const { grid } = this;
    this.flashes.replaceChildren(...cells.map((cell) => {
      const flash = svg("path", { class: "flash", d: area(grid, [cell]) });
      const delay = 55 * Math.hypot(grid.row(cell) - grid.row(from), grid.column(cell) - grid.column(from));
      animate(flash, [{ opacity: 0 }, { opacity: 0.4, offset: 0.3 }, { opacity: 0 }], { duration: 520, delay });
      return flash;
    }));
  }
}
