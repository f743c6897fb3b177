// Who else is in the round, and how far they are.
/** @import { Game } from "./game.js" */
import { html, part } from "./dom.js";
import { stopwatch, word } from "./words.js";

/**
 * Returns the class that gives a player their colour.
 * @param {string} key
 */
export const colourOf = (key) => `player-${[...key].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 6}`;

let shown = "";

/** @param {Game} game */
export function paintPlayers({ players, teams, welcome, together, standings }) {
  const chips = standings ? [] : [...teams, ...players], key = JSON.stringify(chips);
  if (key === shown) return;
  shown = key;
  const list = part("players");
  list.hidden = !chips.length;
  list.replaceChildren(...chips.map((chip) => {
    const { name, me, progress, time } = chip, isTeam = teams.includes(chip), isMe = me && !isTeam;
    const share = Math.min(100, Math.round((100 * progress) / welcome.toFill));
    let score = together && !isTeam ? String(progress) : `${share}%`;
    if (time) score = `✓ ${stopwatch(time)}`;
    const item = html("li", { class: isMe ? "me" : colourOf(chip.key) });
    item.append(html("bdi", {}, isMe ? word("you") : name), " ", html("b", {}, score));
    item.style.setProperty("--share", `${share}%`);
    return item;
  }));
}
