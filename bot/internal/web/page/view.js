// Works out what the board shows. It touches no element.
/** @import { Game } from "./game.js" */
/** @import { CellMarks } from "./marks.js" */
/** @import { Cell, Digit, Scene, Settings } from "./types" */

/** @typedef {ReturnType<typeof viewOf>} View */

/**
 * @param {Game} game
 * @param {Settings} settings
 */
export function viewOf(game, settings) {
  const { grid, position, selection } = game;
  const scene = sceneOf(game), cursor = cursorOf(game);
  const playing = !game.status.result;
  const entries = scene?.entries ?? position.entries;
  const digits = grid.cells.map((cell) => grid.givens[cell] || entries[cell]);
  const lit = settings.same ? litDigit(game, digits) : 0;
  return {
    showsScene: Boolean(scene),
    digits,
    marks: marksOf(game, digits, lit),
    colours: scene || game.status.solved ? grid.blank() : position.colours,
    peers: settings.peers && cursor !== undefined && !scene ? [...grid.peers[cursor]] : [],
    same: grid.cells.filter((cell) => lit && digits[cell] === lit),
    clashes: settings.clashes && !game.welcome.unread ? [...grid.clashes(digits)] : [],
    selected: playing ? selection : [],
    focusable: selection[selection.length - 1] ?? 0,
    highlights: (scene?.highlights ?? []).map(({ role, cells }) => ({ role, cells: cells ?? [] })),
    links: scene?.links ?? [],
    pointers: playing ? [...game.pointers.values()].filter(({ cells }) => cells?.length) : [],
  };
}

/**
 * Returns the picture of a hint or a drill, which is shown instead of the player's position.
 * @param {Game} game
 * @returns {Scene | undefined}
 */
function sceneOf({ stage, welcome }) {
  return stage?.scene ?? (welcome.format === "drill" ? welcome.scene : undefined);
}

/**
 * Reports whether the game is still going, with no hint on the board.
 * @param {Game} game
 */
const takesMoves = ({ status, stage }) => !status.result && !stage;

/**
 * Returns the selected cell, if there is just one.
 * @param {Game} game
 * @returns {Cell | undefined}
 */
const cursorOf = (game) => (takesMoves(game) && game.selection.length === 1 ? game.selection[0] : undefined);

/**
 * Returns the digit that stands out everywhere: the armed one, or else the one at the cursor, or 0.
 * @param {Game} game
 * @param {Digit[]} digits
 */
function litDigit(game, digits) {
  if (takesMoves(game) && game.armed && game.mode !== "colour") return game.armed;
  const cursor = cursorOf(game);
  return cursor === undefined ? 0 : digits[cursor];
}

/**
 * Returns the marks of each cell. A cell with a digit has none.
 * @param {Game} game
 * @param {Digit[]} digits
 * @param {Digit} lit
 * @returns {CellMarks[]}
 */
function marksOf(game, digits, lit) {
  const scene = sceneOf(game);
  const { candidates, notes } = scene ?? game.position;
  const fixed = game.position.auto || Boolean(scene?.styles) || game.welcome.format === "drill";
  return game.grid.cells.map((cell) => {
    const styles = (scene?.styles ?? []).filter((style) => style.cell === cell);
    const roles = Object.fromEntries(styles.map(({ digit, role }) => [digit, role]));
    if (digits[cell]) return { candidates: 0, notes: 0, lit, fixed, roles };
    return { candidates: candidates?.[cell] ?? 0, notes: notes?.[cell] ?? 0, lit, fixed, roles };
  });
}
