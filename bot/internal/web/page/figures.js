// The shapes of a board, in a space in which a cell is 100 wide.
/** @import { Grid } from "./grid.js" */
/** @import { Cage, Cell, Drawing, Label, Line, Point, Shape } from "./types" */
import { svg } from "./dom.js";
import { range } from "./grid.js";

export const unit = 100;

/**
 * @param {Grid} grid
 * @param {Cell} cell
 * @returns {Point}
 */
export const cornerOf = (grid, cell) => ({ x: grid.column(cell) * unit, y: grid.row(cell) * unit });

/**
 * Returns a path that covers some cells.
 * @param {Grid} grid
 * @param {Iterable<Cell>} cells
 */
export function area(grid, cells) {
  return [...cells].map((cell) => `M${grid.column(cell) * unit} ${grid.row(cell) * unit}h${unit}v${unit}h-${unit}z`).join("");
}

/**
 * Returns a path along the edge of some cells, a little inside them.
 * @param {Grid} grid
 * @param {Cell[]} cells
 * @param {number} inset
 */
export function outline(grid, cells, inset) {
  const places = new Set(cells.map((cell) => `${grid.column(cell)},${grid.row(cell)}`));
  const has = (/** @type {number} */ x, /** @type {number} */ y) => places.has(`${x},${y}`);
  let path = "";
  for (const cell of cells) {
    const x = grid.column(cell), y = grid.row(cell);
    for (const [outX, outY] of [[0, -1], [1, 0], [0, 1], [-1, 0]]) {
      if (has(x + outX, y + outY)) continue;
      const ends = [-1, 1].map((way) => {
        const alongX = -outY * way, alongY = outX * way;
        let reach = unit / 2;
        if (!has(x + alongX, y + alongY)) reach -= inset;
        else if (has(x + alongX + outX, y + alongY + outY)) reach += inset;
        const out = unit / 2 - inset;
        return `${(x + 0.5) * unit + outX * out + alongX * reach} ${(y + 0.5) * unit + outY * out + alongY * reach}`;
      });
      path += `M${ends[0]}L${ends[1]}`;
    }
  }
  return path;
}

/**
 * Returns the lines between cells: thick between two regions, and thin elsewhere.
 * @param {Grid} grid
 */
export function gridLines(grid) {
  const regionOf = grid.cells.map((cell) => grid.regions.findIndex((region) => region.includes(cell)));
  const paths = { thin: "", thick: "" };
  for (const cell of grid.cells) {
    const { x, y } = cornerOf(grid, cell);
    if (x) paths[regionOf[cell] === regionOf[cell - 1] ? "thin" : "thick"] += `M${x} ${y}v${unit}`;
    if (y) paths[regionOf[cell] === regionOf[cell - grid.columns] ? "thin" : "thick"] += `M${x} ${y}h${unit}`;
  }
  return [svg("path", { class: "thin", d: paths.thin }), svg("path", { class: "thick", d: paths.thick })];
}

/**
 * Returns the numbers of the rows and columns, by which a hint names cells.
 * @param {Grid} grid
 */
export function coordinates(grid) {
  const number = (/** @type {number} */ i, /** @type {number} */ x, /** @type {number} */ y) => svg("text", { x, y, dy: ".35em" }, String(i + 1));
  const outside = -1.5 * Math.max(grid.rows, grid.columns);
  return svg("g", { class: "coordinates", "font-size": -1.65 * outside },
    ...range(grid.columns).map((i) => number(i, (i + 0.5) * unit, outside)),
    ...range(grid.rows).map((i) => number(i, outside, (i + 0.5) * unit)));
}

/**
 * Returns what a setter drew.
 * @param {Grid} grid
 * @param {Drawing} drawing
 * @returns {SVGElement[]}
 */
export function figuresOf(grid, { line, shape, cage, text }) {
  if (line) return lineFigures(line);
  if (shape) return [placed(shape.centre, shape.angle, shapeFigure(shape), ...lettering(shape.label))];
  if (cage) return cageFigures(grid, cage);
  return text ? [placed(text.centre, text.angle, ...lettering(text.label))] : [];
}

/**
 * @param {Point} centre
 * @param {number | undefined} angle
 * @param {SVGElement[]} figures
 */
function placed(centre, angle, ...figures) {
  return svg("g", { transform: `translate(${centre.x * unit} ${centre.y * unit}) rotate(${angle ?? 0})` }, ...figures);
}

/** @param {Line} line */
function lineFigures({ points, colour, width, fill, head }) {
  const path = (points ?? []).map(({ x, y }) => [x * unit, y * unit]);
  if (!path.length) return [];
  const stroke = { stroke: colour, "stroke-width": (width ?? 0) * unit, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const figures = [svg("path", { d: `M${path[0]}L${path.join("L")}`, fill: fill ?? "none", ...stroke })];
  const [x, y] = path[path.length - 1];
  const before = path.filter((point) => point[0] !== x || point[1] !== y).pop();
  if (head && before) {
    const back = Math.atan2(before[1] - y, before[0] - x);
    const [left, right] = [back + Math.PI / 4, back - Math.PI / 4].map((to) => [x + Math.cos(to) * head * unit, y + Math.sin(to) * head * unit]);
    figures.push(svg("path", { d: `M${left}L${x},${y}L${right}`, fill: "none", ...stroke }));
  }
  return figures;
}

/** @param {Shape} shape */
function shapeFigure({ width, height, radius, fill, border, borderWidth }) {
  return svg("rect", {
    x: (-width * unit) / 2, y: (-height * unit) / 2, width: width * unit, height: height * unit,
    rx: Math.min(radius ?? 0, width / 2, height / 2) * unit,
    fill: fill ?? "none", stroke: border, "stroke-width": (borderWidth ?? 0) * unit,
  });
}

/** @param {Label | undefined} label */
function lettering(label) {
  if (!label) return [];
  const size = label.size * unit;
  return label.text.split("\n").map((line, i, all) => {
    const y = (i - (all.length - 1) / 2) * size * 1.15;
    return svg("text", { y, dy: ".35em", "font-size": size, fill: label.colour ?? "currentColor" }, line);
  });
}

/**
 * @param {Grid} grid
 * @param {Cage} cage
 */
function cageFigures(grid, { cells, label, colour }) {
  if (!cells?.length) return [];
  const ink = !colour || colour === "#000000ff" ? "currentColor" : colour;
  /** @type {SVGElement[]} */
  const figures = [svg("path", { class: "cage", d: outline(grid, cells, 8), stroke: ink })];
  if (label) {
    const { x, y } = cornerOf(grid, Math.min(...cells));
    figures.push(svg("text", { class: "cage-label", x: x + 5, y: y + 23, fill: ink }, label));
  }
  return figures;
}

/**
 * Returns the rectangle that holds the grid and all drawings, of which some are outside it.
 * @param {Grid} grid
 * @param {Drawing[]} drawings
 */
export function extent(grid, drawings) {
  const mostCellsOutside = 4;
  const xs = [0, grid.columns], ys = [0, grid.rows];
  const reach = (/** @type {Point} */ { x, y }, /** @type {number} */ width, /** @type {number} */ height) => {
    xs.push(x - width / 2, x + width / 2);
    ys.push(y - height / 2, y + height / 2);
  };
  const reachLabel = (/** @type {Point} */ centre, /** @type {Label} */ { text, size }) => {
    const lines = text.split("\n");
    reach(centre, Math.max(...lines.map((line) => line.length)) * size * 0.6, lines.length * size * 1.15);
  };
  for (const { line, shape, text } of drawings) {
    for (const point of line?.points ?? []) reach(point, line?.width ?? 0, line?.width ?? 0);
    if (shape && (shape.fill || shape.border)) reach(shape.centre, shape.width, shape.height);
    if (shape?.label) reachLabel(shape.centre, shape.label);
    if (text) reachLabel(text.centre, text.label);
  }
  const span = (/** @type {number[]} */ all, /** @type {number} */ cells) => {
    const margin = 3;
    const from = Math.max(-mostCellsOutside, all.reduce((a, b) => Math.min(a, b))) * unit - margin;
    return [from, Math.min(cells + mostCellsOutside, all.reduce((a, b) => Math.max(a, b))) * unit + margin - from];
  };
  const [[x, width], [y, height]] = [span(xs, grid.columns), span(ys, grid.rows)];
  return { x, y, width, height };
}
