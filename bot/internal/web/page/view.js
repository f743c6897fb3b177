// Works out what the board shows. It touches no element.
/** @import { Game } from "./game.js" */
/** @import { Cell, Digit, Scene, Settings } from "./types" */
import { bit } from "./grid.js";
import { removedBy } from "./help.js";

/** @typedef {ReturnType<typeof viewOf>} View */
/** @typedef {View["cells"][number]} CellView */

/**
 * The digits are always those of the live board. A hint or a question only lies over them.
 * @param {Game} game
 * @param {Settings} settings
 */
export function viewOf(game, settings) {
  const { grid, position, selection, status, welcome } = game, { stage } = game.asking, { digits } = position;
  const scene = stage?.scene ?? (game.picks ? welcome.scene : undefined);
  const takesMoves = !status.result && !stage;
  const cursor = takesMoves && selection.length === 1 ? selection[0] : undefined;
  const armed = takesMoves && game.pen.mode !== "colour" ? game.pen.armed : 0;
  const atCursor = cursor === undefined ? 0 : digits[cursor];
  const lit = settings.same ? armed || atCursor : 0;
  const selected = status.result || welcome.format === "quiz" ? [] : selection;
  const clashes = settings.clashes ? [...grid.clashes(digits)] : [];
  const highlights = (scene?.highlights ?? []).map(({ role, cells }) => ({ role, cells: cells ?? [] }));
  const warnings = highlights.filter(({ role }) => role === "wrong" || role === "doubtful");
  const drawsStep = Boolean(scene?.styles);
  return {
    showsScene: Boolean(scene),
    tints: [
      { role: "peer", cells: settings.peers && cursor !== undefined && !scene ? [...grid.peers[cursor]] : [] },
      { role: "same", cells: grid.cells.filter((cell) => lit && digits[cell] === lit) },
      { role: "selected", cells: selected },
      { role: "clash", cells: clashes },
      ...topmost(highlights),
    ],
    frames: [...warnings, { role: "selected", cells: selected }],
    sketch: scene?.sketch ?? [],
    links: (scene?.links ?? []).filter(({ from, to }) => !digits[from.cell] && !digits[to.cell]),
    pointers: status.result ? [] : [...game.pointers.values()].filter(({ cells }) => cells?.length),
    cells: grid.cells.map((cell) => {
      const { hinted, ...pencil } = pencilOf(game, scene, cell);
      return {
        cell,
        digit: digits[cell],
        hinted,
        marks: { ...pencil, lit, fixed: position.auto || drawsStep || game.picks },
        colours: drawsStep || status.solved ? 0 : position.colours[cell],
        selected: selected.includes(cell),
        clashes: clashes.includes(cell),
        wrong: warnings.some(({ role, cells }) => role === "wrong" && cells.includes(cell)),
        focusable: cell === (selection[selection.length - 1] ?? 0),
      };
    }),
  };
}

/**
 * Leaves each cell only its last shade. A mixture would not be the colour that a hint's words name.
 * @param {{ role: string, cells: Cell[] }[]} highlights
 */
function topmost(highlights) {
  const shades = highlights.filter(({ role }) => role !== "doubtful");
  const top = new Map(shades.flatMap((shade) => shade.cells.map((cell) => [cell, shade])));
  return shades.map((shade) => ({ ...shade, cells: shade.cells.filter((cell) => top.get(cell) === shade) }));
}

/**
 * Returns the marks of a cell, or the digit that a hint gives for it. A hint shows the candidates that it
 * argues with, but none that the player has struck since.
 * @param {Game} game
 * @param {Scene | undefined} scene
 * @param {Cell} cell
 */
function pencilOf(game, scene, cell) {
  const { position, picks } = game, { help } = game.asking;
  const none = { candidates: 0, notes: 0, roles: {}, hinted: /** @type {Digit} */ (0) };
  if (position.digits[cell]) return none;
  if (scene?.entries?.[cell]) return { ...none, hinted: scene.entries[cell] };
  const styles = (scene?.styles ?? []).filter((style) => style.cell === cell);
  const roles = Object.fromEntries(styles.map(({ digit, role }) => [digit, role]));
  const argued = picks || help?.digit ? scene?.candidates?.[cell] ?? 0 : 0;
  const styled = styles.reduce((all, { digit }) => all | bit(digit), 0);
  const kept = styles.reduce((all, { digit, role }) => (role === "removed" ? all : all | bit(digit)), 0);
  // A cross that is none of the hint's removals shows why a cell is blocked.
  const needed = kept | (styled & ~removedBy(help?.stages ?? [], cell));
  if (!styles.length && keepsFogClear(game, scene, cell)) return { ...none, notes: position.notes[cell] };
  if (argued) return { ...none, roles, candidates: argued & (position.allowed[cell] | needed) };
  const placed = styles.find(({ role }) => role === "placed");
  if (placed) return { ...none, hinted: placed.digit };
  return { ...none, roles, candidates: position.candidates[cell], notes: position.notes[cell] };
}

/**
 * Under fog, candidates show only where the player has worked on them, is looking, or is told to look.
 * @param {Game} game
 * @param {Scene | undefined} scene
 * @param {Cell} cell
 */
function keepsFogClear({ grid, position, selection }, scene, cell) {
  const own = position.auto ? position.struck[cell] : position.candidates[cell];
  const pointedAt = scene?.highlights?.some(({ cells }) => cells?.includes(cell));
  return grid.covered.has(cell) && !own && !selection.includes(cell) && !pointedAt;
}
