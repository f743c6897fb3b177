// The modes, the keypad and the tools.
/** @import { Game } from "./game.js" */
import { find, html, part, set } from "./dom.js";
import { modes } from "./input.js";
import { word } from "./words.js";

/** How long a key is held to arm its digit. */
const longPress = 450;
/** How many keys fit in one row below a card. */
const longestRow = 10;

export class Deck {
  /** @param {Game} game */
  constructor(game) {
    const count = game.grid.digits.length, many = count > longestRow;
    this.game = game;
    this.keys = game.grid.digits.map((digit) => this.#key(digit));
    part("keys").replaceChildren(...this.keys, part("erase"));
    const across = Math.ceil((count + 1) / (count > 11 ? 3 : 2)), square = Math.ceil(Math.sqrt(count));
    const sizes = {
      "--keys": many ? Math.ceil(count / 2) : count,
      "--keys-across": across,
      "--erase-width": across - (count % across),
      "--keys-square": square,
      "--keys-down": Math.ceil(count / square),
    };
    for (const [name, size] of Object.entries(sizes)) part("deck").style.setProperty(name, String(size));
    set(part("deck"), { "data-many": many || undefined });
    for (const mode of modes) find(`[data-mode=${mode}]`, HTMLElement).onclick = () => game.pen.setMode(mode);
    part("erase").onclick = () => game.pen.erase();
    part("undo").onclick = () => game.turns.undo();
    part("redo").onclick = () => game.turns.redo();
    part("auto").onclick = () => game.pen.toggleAuto();
    for (const kind of /** @type {const} */ (["hint", "check"])) {
      part(kind).onclick = () => game.asking.seek(kind);
      part(kind).hidden = !game.asking.offers(kind);
    }
  }

  /** @param {import("./types").Digit} digit */
  #key(digit) {
    const sign = this.game.grid.sign(digit);
    const key = html("button", { class: `key colour-${digit}`, "aria-label": sign }, html("span", {}, sign));
    let timer = 0, held = false, since = 0, restore = () => {};
    key.onpointerdown = ({ timeStamp }) => {
      const { game } = this, { selection } = game, { armed } = game.pen;
      held = false;
      since = timeStamp;
      restore = () => {
        game.pen.armed = armed;
        game.selection = selection;
      };
      if (game.welcome.format === "quiz") return;
      timer = setTimeout(() => {
        held = true;
        game.pen.arm(digit);
      }, longPress);
    };
    key.onpointerleave = key.onpointercancel = () => clearTimeout(timer);
    key.onpointerup = ({ timeStamp }) => {
      clearTimeout(timer);
      // On a busy device the timer can be quicker than the news of a short tap's end.
      if (!held || timeStamp - since >= longPress) return;
      held = false;
      restore();
    };
    key.oncontextmenu = (event) => event.preventDefault();
    key.onclick = (event) => {
      if (!held || !event.detail) this.game.pen.press(digit);
    };
    return key;
  }

  paint() {
    const { game } = this, { grid, position } = game, { mode } = game.pen;
    set(part("keys"), { "data-writes": mode });
    this.keys.forEach((key, i) => {
      const digit = grid.digits[i], counts = grid.regular && !game.picks;
      const placed = position.digits.filter((other) => other === digit).length;
      const left = counts && mode !== "colour" ? Math.max(0, grid.rows - placed) : undefined;
      const usable = game.pen.hasKey(digit);
      let description = left === undefined ? undefined : word("left", { count: left });
      if (mode === "colour" && usable) description = word(`colour.${digit}`);
      set(key, { "data-left": left, "aria-description": description, "aria-pressed": game.pen.armed === digit, disabled: !usable || undefined });
    });
    for (const each of modes) set(find(`[data-mode=${each}]`, HTMLElement), { "aria-pressed": each === mode });
    set(part("undo"), { "aria-disabled": !game.turns.canUndo });
    set(part("redo"), { "aria-disabled": !position.canRedo });
    set(part("auto"), { "aria-pressed": position.auto });
    set(part("hint"), { "data-count": game.status.hints || undefined, "aria-busy": game.asking.asked === "hint" });
    set(part("check"), { "aria-busy": game.asking.asked === "check" });
  }
}
