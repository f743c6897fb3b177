// Fingers, the mouse and the keyboard.
/** @import { Game } from "./game.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Cell, Mode } from "./types" */
import { part } from "./dom.js";
import { digitOf, zero } from "./grid.js";

/** @type {Mode[]} */
export const modes = ["digit", "corner", "centre", "colour"];

/** A drag must come this near to a cell's middle, or a slanted one would take the cells beside it. */
const dragReach = 0.46;

/**
 * Listens at the board's frame, which stays while boards come and go.
 * @param {Screen} screen
 */
export function followPointer(screen) {
  const frame = part("board");
  /** @type {{ id: number, x: number, y: number } | undefined} the pointer that is down, and where it was last */
  let down;

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} reach how far from a cell's middle counts
   */
  const cellAt = (x, y, reach) => {
    if (!screen.board) return undefined;
    const { grid, element } = screen.board, box = element.getBoundingClientRect();
    const column = ((x - box.left) / box.width) * grid.columns, row = ((y - box.top) / box.height) * grid.rows;
    const inside = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
    const near = Math.hypot((column % 1) - 0.5, (row % 1) - 0.5) < reach;
    return inside && near ? Math.floor(row) * grid.columns + Math.floor(column) : undefined;
  };
  const cellOf = (/** @type {Event} */ { target }) =>
    screen.board?.cells.findIndex((cell) => target instanceof Node && cell.contains(target)) ?? -1;
  const writeArmed = () => screen.game?.pen.armed && screen.game.pen.write(screen.game.pen.armed);

  frame.addEventListener("pointerdown", (event) => {
    const { game } = screen, cell = cellAt(event.clientX, event.clientY, 1);
    if (!game || cell === undefined || event.button !== 0 || !event.isPrimary) return;
    down = { id: event.pointerId, x: event.clientX, y: event.clientY };
    frame.setPointerCapture(event.pointerId);
    if (!event.shiftKey && !event.ctrlKey && !event.metaKey) game.select([cell]);
    else if (game.selection.includes(cell)) game.select(game.selection.filter((other) => other !== cell));
    else game.select([...game.selection, cell]);
  });
  frame.addEventListener("pointermove", (event) => {
    if (down?.id !== event.pointerId) return;
    // A quick drag skips cells, so the way from the last place is walked.
    const [dx, dy] = [event.clientX - down.x, event.clientY - down.y], steps = Math.ceil(Math.hypot(dx, dy) / 4);
    const cells = new Set(screen.game?.selection);
    for (let step = 1; step <= steps; step++) {
      const cell = cellAt(down.x + (dx * step) / steps, down.y + (dy * step) / steps, dragReach);
      if (cell !== undefined && cell !== cellAt(down.x, down.y, dragReach)) cells.add(cell);
    }
    down = { id: down.id, x: event.clientX, y: event.clientY };
    screen.game?.select([...cells]);
  });
  frame.addEventListener("pointerup", (event) => {
    if (down?.id !== event.pointerId) return;
    down = undefined;
    writeArmed();
  });
  frame.addEventListener("pointercancel", () => (down = undefined));
  // Otherwise a quick drag ends in a fling, and the next tap only stops that. Two fingers still zoom.
  frame.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1) event.preventDefault();
  }, { passive: false });
  // A screen reader clicks without a pointer.
  frame.addEventListener("click", (event) => {
    if (event.detail || cellOf(event) < 0) return;
    screen.game?.select([cellOf(event)]);
    writeArmed();
  });
  frame.addEventListener("focusin", (event) => {
    const byKeyboard = event.target instanceof Element && event.target.matches(":focus-visible");
    if (byKeyboard && cellOf(event) >= 0 && !screen.game?.selection.length) screen.game?.select([cellOf(event)]);
  });
  document.addEventListener("pointerdown", ({ target }) => {
    const beside = target instanceof Element && target.isConnected && !target.closest("#board, #deck, button, dialog");
    if (beside) screen.game?.select([]);
  });
}

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Returns the digit that a key stands for, and the mode that the keys held with it ask for.
 * @param {KeyboardEvent} event
 * @param {Game} game
 */
export function digitKey(event, { grid }) {
  const { key, code } = event, control = event.ctrlKey || event.metaKey;
  // With Shift a digit's key types another sign, so it is known by its place.
  const [, side, number] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  // Windows hides a Shift that is held with the number pad, and sends End, Clear and so on instead.
  const navigates = side === "Numpad" && key !== number;
  if (navigates && !event.getModifierState("NumLock")) return undefined;
  const sign = number ?? (control ? "" : key);
  const digit = sign === "0" && grid.hasZero ? zero : digitOf(sign);
  if (!grid.digits.includes(digit) || grid.sign(digit) !== sign.toUpperCase()) return undefined;
  return { digit, held: modes[(event.shiftKey || navigates ? 1 : 0) + (control || event.altKey ? 2 : 0)] };
}

/**
 * Returns what a key does, if it does anything.
 * @param {KeyboardEvent} event
 * @param {Game} game
 * @param {Screen} screen
 * @returns {(() => void) | undefined}
 */
function actionOf(event, game, screen) {
  const { key, shiftKey, altKey, target } = event, control = event.ctrlKey || event.metaKey, letter = key.toLowerCase();
  const { grid } = game, cursor = game.selection.at(-1), way = arrows[key], typed = digitKey(event, game);
  const moveTo = (/** @type {Cell} */ cell, /** @type {boolean} */ extend) => {
    game.select(extend ? [...game.selection.filter((other) => other !== cell), cell] : [cell]);
    screen.board?.cells[cell].focus();
  };
  if (typed) {
    const { digit, held } = typed;
    return () => (game.selection.length ? game.pen.write(digit, held === "digit" ? game.pen.mode : held) : game.pen.press(digit));
  }
  if (control && !way) {
    const undo = () => (shiftKey ? game.turns.redo() : game.turns.undo());
    return { z: undo, y: () => game.turns.redo(), a: () => game.select(grid.cells) }[letter];
  }
  const scrolls = target instanceof Element && target.closest("#card-words, #players");
  if (altKey || (scrolls && key !== "Escape")) return undefined;
  if (way) {
    const row = (grid.row(cursor ?? 0) + way[0] + grid.rows) % grid.rows;
    const column = (grid.column(cursor ?? 0) + way[1] + grid.columns) % grid.columns;
    return () => moveTo(cursor === undefined ? 0 : row * grid.columns + column, shiftKey || control);
  }
  const rowStart = grid.row(cursor ?? 0) * grid.columns, modeKey = ["z", "x", "c", "v"].indexOf(letter);
  if (modeKey >= 0) return () => game.pen.setMode(modes[modeKey]);
  if (target instanceof Element && target.matches("button, a") && (key === " " || key === "Enter")) return undefined;
  return {
    " ": () => game.pen.setMode(modes[(modes.indexOf(game.pen.mode) + 1) % modes.length]),
    enter: () => game.pen.armed && game.pen.write(game.pen.armed),
    backspace: () => game.pen.erase(), delete: () => game.pen.erase(), 0: () => game.pen.erase(),
    home: () => moveTo(rowStart, shiftKey), end: () => moveTo(rowStart + grid.columns - 1, shiftKey),
    escape: () => (game.asking.stage || game.asking.offer ? game.asking.closeCard() : game.pen.arm(0)),
    p: () => game.setPaused(!game.paused),
    h: () => {
      screen.panel.takesFocus = true;
      game.asking.seek("hint");
    },
  }[letter];
}

/** @param {Screen} screen */
export function followKeyboard(screen) {
  document.addEventListener("keydown", (event) => {
    if (!screen.game || !screen.board || document.querySelector("dialog[open]")) return;
    const action = actionOf(event, screen.game, screen);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
