// The modes, the keypad and the tools.
/** @import { Game } from "./game.js" */
import { find, html, part, set } from "./dom.js";
import { range, signOf } from "./grid.js";
import { modes } from "./input.js";
import { word } from "./words.js";

/** How long a key is held to arm its digit. */
const longPress = 450;

export class Deck {
  /** @param {Game} game */
  constructor(game) {
    const { highest } = game.grid;
    this.game = game;
    this.keys = range(highest).map((i) => this.#key(i + 1));
    part("keys").prepend(...this.keys);
    const deck = part("deck");
    deck.style.setProperty("--keys", String(highest));
    const across = Math.ceil((highest + 1) / (highest > 11 ? 3 : 2));
    deck.style.setProperty("--keys-across", String(across));
    deck.style.setProperty("--erase-width", String(across - (highest % across)));
    const square = Math.ceil(Math.sqrt(highest));
    deck.style.setProperty("--keys-square", String(square));
    deck.style.setProperty("--keys-down", String(Math.ceil(highest / square)));
    set(deck, { "data-format": game.welcome.format, "data-many": highest > 9 || undefined });
    for (const mode of modes) find(`[data-mode=${mode}]`, HTMLElement).onclick = () => game.setMode(mode);
    part("erase").onclick = () => game.erase();
    part("undo").onclick = () => game.undo();
    part("redo").onclick = () => game.redo();
    part("auto").onclick = () => game.toggleAuto();
    for (const kind of /** @type {const} */ (["hint", "check"])) {
      part(kind).onclick = () => game.seek(kind);
      part(kind).hidden = !game.offers(kind);
    }
  }

  /** @param {import("./types").Digit} digit */
  #key(digit) {
    const key = html("button", { class: `key colour-${digit}`, "aria-label": signOf(digit) }, html("span", {}, signOf(digit)));
    let timer = 0, held = false;
    key.onpointerdown = () => {
      held = false;
      timer = setTimeout(() => {
        held = true;
        this.game.arm(digit);
      }, longPress);
    };
    key.onpointerup = key.onpointerleave = key.onpointercancel = () => clearTimeout(timer);
    key.oncontextmenu = (event) => event.preventDefault();
    key.onclick = (event) => {
      if (!held || !event.detail) this.game.press(digit);
    };
    return key;
  }

  paint() {
    const { game } = this, { grid, position, mode } = game;
    set(part("keys"), { "data-writes": mode });
    this.keys.forEach((key, i) => {
      const digit = i + 1, counts = grid.rows === grid.highest && grid.columns === grid.highest && game.welcome.format !== "drill";
      const placed = position.digits.filter((other) => other === digit).length;
      const left = counts && mode !== "colour" ? Math.max(0, grid.rows - placed) : undefined;
      const usable = digit <= game.keyCount(mode);
      let description = left === undefined ? undefined : word("left", { count: left });
      if (mode === "colour" && usable) description = word(`colour.${digit}`);
      set(key, { "data-left": left, "aria-description": description, "aria-pressed": game.armed === digit, disabled: !usable || undefined });
    });
    for (const each of modes) set(find(`[data-mode=${each}]`, HTMLElement), { "aria-pressed": each === mode });
    set(part("undo"), { "aria-disabled": !position.canUndo });
    set(part("redo"), { "aria-disabled": !position.canRedo });
    set(part("auto"), { "aria-pressed": position.auto });
    set(part("hint"), { "data-count": game.status.hints || undefined, "aria-busy": game.asked === "hint" });
    set(part("check"), { "aria-busy": game.asked === "check" });
  }
}
