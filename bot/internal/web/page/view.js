// Works out what the board shows. It touches no element.
/** @import { Game } from "./game.js" */
/** @import { Settings } from "./types" */

/** @typedef {ReturnType<typeof viewOf>} View */
/** @typedef {View["cells"][number]} CellView */

/**
 * @param {Game} game
 * @param {Settings} settings
 */
export function viewOf(game, settings) {
  const { grid, position, selection, stage, status, welcome } = game;
  const isDrill = welcome.format === "drill";
  // The picture of a hint or a drill is shown instead of the player's position.
  const scene = stage?.scene ?? (isDrill ? welcome.scene : undefined);
  const entries = scene?.entries ?? position.entries;
  const digits = grid.cells.map((cell) => grid.givens[cell] || entries[cell]);
  const takesMoves = !status.result && !stage;
  const cursor = takesMoves && selection.length === 1 ? selection[0] : undefined;
  const armed = takesMoves && game.mode !== "colour" ? game.armed : 0;
  const atCursor = cursor === undefined ? 0 : digits[cursor];
  const lit = settings.same ? armed || atCursor : 0;
  const selected = status.result ? [] : selection;
  const clashes = settings.clashes && !welcome.unread ? [...grid.clashes(digits)] : [];
  const highlights = (scene?.highlights ?? []).map(({ role, cells }) => ({ role, cells: cells ?? [] }));
  const warnings = highlights.filter(({ role }) => role === "wrong" || role === "doubtful");
  const fixed = position.auto || Boolean(scene?.styles) || isDrill;
  return {
    showsScene: Boolean(scene),
    tints: [
      { role: "peer", cells: settings.peers && cursor !== undefined && !scene ? [...grid.peers[cursor]] : [] },
      { role: "same", cells: grid.cells.filter((cell) => lit && digits[cell] === lit) },
      { role: "selected", cells: selected },
      { role: "clash", cells: clashes },
      ...highlights,
    ],
    frames: [...warnings, { role: "selected", cells: selected }],
    links: scene?.links ?? [],
    pointers: status.result ? [] : [...game.pointers.values()].filter(({ cells }) => cells?.length),
    cells: grid.cells.map((cell) => {
      const pencil = digits[cell] ? undefined : scene ?? position;
      const styles = (scene?.styles ?? []).filter((style) => style.cell === cell);
      const roles = Object.fromEntries(styles.map(({ digit, role }) => [digit, role]));
      return {
        cell,
        digit: digits[cell],
        marks: { candidates: pencil?.candidates?.[cell] ?? 0, notes: pencil?.notes?.[cell] ?? 0, lit, fixed, roles },
        colours: scene || status.solved ? 0 : position.colours[cell],
        selected: selected.includes(cell),
        clashes: clashes.includes(cell),
        wrong: warnings.some(({ role, cells }) => role === "wrong" && cells.includes(cell)),
        focusable: cell === (selection[selection.length - 1] ?? 0),
      };
    }),
  };
}
