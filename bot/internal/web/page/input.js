// Fingers, the mouse and the keyboard.
/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Cell, Mode } from "./types" */
import { digitOf } from "./grid.js";

/** @type {Mode[]} */
export const modes = ["digit", "corner", "centre", "colour"];

/**
 * @param {Game} game
 * @param {Board} board
 */
export function followPointer(game, board) {
  const { grid } = game, { element } = board;
  /** @type {{ id: number, x: number, y: number } | undefined} the pointer that is down, and where it was last */
  let down;

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} reach how far from a cell's middle counts. A drag must go well in, or a slanted one would take the cells beside it.
   */
  const cellAt = (x, y, reach) => {
    const box = element.getBoundingClientRect();
    const column = ((x - box.left) / box.width) * grid.columns, row = ((y - box.top) / box.height) * grid.rows;
    const inside = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
    return inside && Math.hypot((column % 1) - 0.5, (row % 1) - 0.5) < reach ? Math.floor(row) * grid.columns + Math.floor(column) : undefined;
  };

  element.addEventListener("pointerdown", (event) => {
    const cell = cellAt(event.clientX, event.clientY, 1);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    down = { id: event.pointerId, x: event.clientX, y: event.clientY };
    element.setPointerCapture(event.pointerId);
    if (!event.shiftKey && !event.ctrlKey && !event.metaKey) game.select([cell]);
    else game.select(game.selection.includes(cell) ? game.selection.filter((other) => other !== cell) : [...game.selection, cell]);
  });
  element.addEventListener("pointermove", (event) => {
    if (down?.id !== event.pointerId) return;
    // A quick drag skips cells, so the way from the last place is walked.
    const [dx, dy] = [event.clientX - down.x, event.clientY - down.y], steps = Math.ceil(Math.hypot(dx, dy) / 4);
    const cells = new Set(game.selection);
    for (let step = 1; step <= steps; step++) {
      const cell = cellAt(down.x + (dx * step) / steps, down.y + (dy * step) / steps, 0.46);
      if (cell !== undefined && cell !== cellAt(down.x, down.y, 0.46)) cells.add(cell);
    }
    down = { id: down.id, x: event.clientX, y: event.clientY };
    game.select([...cells]);
  });
  element.addEventListener("pointerup", (event) => {
    if (down?.id !== event.pointerId) return;
    down = undefined;
    if (game.armed) game.write(game.armed);
  });
  // Otherwise a quick drag ends in a fling, and the next tap only stops that. Two fingers still zoom.
  element.addEventListener("touchmove", (event) => event.touches.length === 1 && event.preventDefault(), { passive: false });
  element.addEventListener("pointercancel", () => (down = undefined));

  board.cells.forEach((cellElement, cell) => {
    // A screen reader clicks without a pointer.
    cellElement.addEventListener("click", (event) => {
      if (event.detail) return;
      game.select([cell]);
      if (game.armed) game.write(game.armed);
    });
    cellElement.addEventListener("focus", () => {
      if (!game.selection.length && cellElement.matches(":focus-visible")) game.select([cell]);
    });
  });
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && !target.closest("#board, #deck, button, dialog")) game.select([]);
  });
}

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Game} game
 * @param {Board} board
 */
export function followKeyboard(game, board) {
  const { grid } = game;

  /**
   * @param {Cell} cell
   * @param {boolean} extend
   */
  const moveTo = (cell, extend) => {
    game.select(extend ? [...game.selection.filter((other) => other !== cell), cell] : [cell]);
    board.cells[cell].focus();
  };

  /**
   * Returns what a key does, if it does anything.
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  const actionOf = (event) => {
    const { key, code, shiftKey, altKey } = event, control = event.ctrlKey || event.metaKey, letter = key.toLowerCase();
    const cursor = game.selection[game.selection.length - 1], way = arrows[key];
    // With Shift a digit's key types another sign, so it is known by its place.
    const digit = way || key === "Home" || key === "End" ? 0 : digitOf(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? (control ? "" : key));
    if (digit && digit <= grid.highest) {
      const held = modes[(shiftKey ? 1 : 0) + (control || altKey ? 2 : 0)];
      return () => (game.selection.length ? game.write(digit, held === "digit" ? game.mode : held) : game.press(digit));
    }
    if (control && !way) {
      return { z: () => (shiftKey ? game.redo() : game.undo()), y: () => game.redo(), a: () => game.select(grid.cells) }[letter];
    }
    if (altKey || (event.target instanceof Element && event.target.closest("#card-words, #players") && key !== "Escape")) return undefined;
    if (way) {
      const row = (grid.row(cursor) + way[0] + grid.rows) % grid.rows, column = (grid.column(cursor) + way[1] + grid.columns) % grid.columns;
      return () => moveTo(cursor === undefined ? 0 : row * grid.columns + column, shiftKey || control);
    }
    const rowStart = grid.row(cursor ?? 0) * grid.columns, modeKey = ["z", "x", "c", "v"].indexOf(letter);
    if (modeKey >= 0) return () => game.setMode(modes[modeKey]);
    if (event.target instanceof HTMLButtonElement && (key === " " || key === "Enter")) return undefined;
    return {
      " ": () => game.setMode(modes[(modes.indexOf(game.mode) + 1) % modes.length]),
      enter: () => game.armed && game.write(game.armed),
      backspace: () => game.erase(), delete: () => game.erase(), 0: () => game.erase(),
      home: () => moveTo(rowStart, shiftKey), end: () => moveTo(rowStart + grid.columns - 1, shiftKey),
      escape: () => (game.stage || game.offer ? game.closeCard() : game.arm(0)),
      h: () => game.seek("hint"),
    }[letter];
  };

  document.addEventListener("keydown", (event) => {
    const action = document.querySelector("dialog[open]") ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
