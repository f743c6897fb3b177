// Who else is in the round, and how far they are.
/** @import { Game } from "./game.js" */
import { html, part } from "./dom.js";
import { stopwatch, word } from "./words.js";

/**
 * Returns the class that gives a player their colour.
 * @param {string} key
 */
export const colourOf = (key) => `player-${[...key].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 6}`;

/** @type {Game["players"] | undefined} */
let shown;

/** @param {Game} game */
export function paintPlayers({ players, grid, together }) {
  if (players === shown) return;
  shown = players;
  const open = grid.givens.filter((given) => !given).length;
  const list = part("players");
  list.hidden = !players.length;
  list.replaceChildren(...players.map(({ key, name, me, progress, time }) => {
    const share = Math.round((100 * progress) / open);
    let score = together ? String(progress) : `${share}%`;
    if (time) score = `✓ ${stopwatch(time)}`;
    const item = html("li", { class: me ? "me" : colourOf(key) }, html("bdi", {}, me ? word("you") : name), " ", html("b", {}, score));
    item.style.setProperty("--share", `${share}%`);
    return item;
  }));
}
