// The shapes of a board, in a space in which a cell is 100 wide.
/** @import { Grid } from "./grid.js" */
/** @import { Cage, Cell, Drawing, Label, Line, Point, Shape } from "./types" */
import { svg } from "./dom.js";
import { range } from "./grid.js";

export const unit = 100;
/** The room round a picture, for half of its outermost lines. */
const margin = 3;
const white = "#ffffffff";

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
 * Returns the lines of the grid: thick round each region and round the grid, and thin elsewhere.
 * @param {Grid} grid
 * @param {Drawing[]} drawings
 * @param {{ width: number, height: number, rx: number }} edge
 */
export function gridLines(grid, drawings, edge) {
  const thin = grid.cells.map((cell) => {
    const { x, y } = cornerOf(grid, cell);
    return (x ? `M${x} ${y}v${unit}` : "") + (y ? `M${x} ${y}h${unit}` : "");
  });
  // Where a setter paints over the grid in white, bits of a thick frame would be left.
  const frameless = drawings.some(({ over, line }) => over && (line?.colour === white || line?.fill === white));
  const frame = frameless
    ? svg("path", { class: "thick", d: outline(grid, grid.regions.flat(), 0) })
    : svg("rect", { class: "thick", ...edge });
  if (frameless) thin.push(outline(grid, grid.cells, 0));
  return [svg("path", { class: "thin", d: thin.join("") }), svg("path", { class: "thick", d: walls(grid) }), frame];
}

/**
 * Returns a path between all neighbours of different regions.
 * @param {Grid} grid
 */
function walls(grid) {
  const regionOf = grid.cells.map((cell) => grid.regions.findIndex((region) => region.includes(cell)));
  let path = "";
  for (const cell of grid.cells) {
    const { x, y } = cornerOf(grid, cell);
    if (x && regionOf[cell] !== regionOf[cell - 1]) path += `M${x} ${y}v${unit}`;
    if (y && regionOf[cell] !== regionOf[cell - grid.columns]) path += `M${x} ${y}h${unit}`;
  }
  return path;
}

/**
 * Returns the numbers of the rows and columns, by which a hint names cells.
 * @param {Grid} grid
 * @param {Point} corner of the picture, beyond which they stand clear of outside clues
 */
export function coordinates(grid, corner) {
  const number = (/** @type {number} */ i, /** @type {number} */ x, /** @type {number} */ y) => svg("text", { x, y, dy: ".35em" }, String(i + 1));
  const gap = 1.5 * Math.max(grid.rows, grid.columns);
  return svg("g", { class: "coordinates", "font-size": 1.65 * gap },
    ...range(grid.columns).map((i) => number(i, (i + 0.5) * unit, corner.y + margin - gap)),
    ...range(grid.rows).map((i) => number(i, corner.x + margin - gap, (i + 0.5) * unit)));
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
function lineFigures({ points, colour, width, fill, head, dashes, dashOffset }) {
  const path = (points ?? []).map(({ x, y }) => [x * unit, y * unit]);
  if (!path.length) return [];
  const stroke = { stroke: colour, "stroke-width": (width ?? 0) * unit, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const pattern = {
    "stroke-dasharray": dashes?.map((length) => length * unit).join(" "),
    "stroke-dashoffset": dashOffset && dashOffset * unit,
  };
  const figures = [svg("path", { d: `M${path[0]}L${path.join("L")}`, fill: fill ?? "none", ...stroke, ...pattern })];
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

function isDark(colour = "#000000ff") {
  const [red, green, blue, alpha] = [1, 3, 5, 7].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return alpha > 0xc0 && 0.3 * red + 0.59 * green + 0.11 * blue < 0x90;
}

/** @param {Label | undefined} label */
function lettering(label) {
  if (!label) return [];
  const size = label.size * unit;
  const look = { "font-size": size, fill: label.colour ?? "currentColor", class: isDark(label.colour) ? "rimmed" : undefined };
  return label.text.split("\n").map((line, i, all) => {
    const y = (i - (all.length - 1) / 2) * size;
    return svg("text", { y, dy: ".35em", ...look }, line);
  });
}

/**
 * @param {Grid} grid
 * @param {Cage} cage
 */
function cageFigures(grid, { cells, label, colour, labelColour }) {
  if (!cells?.length) return [];
  const ink = !colour || colour === "#000000ff" ? "currentColor" : colour;
  /** @type {SVGElement[]} */
  const figures = [svg("path", { class: "cage", d: outline(grid, cells, 8), stroke: ink })];
  if (label) {
    const { x, y } = cornerOf(grid, Math.min(...cells));
    figures.push(svg("text", { class: "cage-label", x: x + 5, y: y + 23, fill: labelColour ?? "currentColor" }, label));
  }
  return figures;
}

/**
 * Returns the rectangle that holds the grid and all drawings, of which some are outside it.
 * @param {Grid} grid
 * @param {Drawing[]} drawings
 */
export function extent(grid, drawings) {
  const mostCellsOutside = 5;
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
    const from = Math.max(-mostCellsOutside, all.reduce((a, b) => Math.min(a, b))) * unit - margin;
    return [from, Math.min(cells + mostCellsOutside, all.reduce((a, b) => Math.max(a, b))) * unit + margin - from];
  };
  const [[x, width], [y, height]] = [span(xs, grid.columns), span(ys, grid.rows)];
  return { x, y, width, height };
}
