// Finds out whose board this is, and connects it.
import { Refusal, inDiscord, signIn } from "./activity.js";
import { Connection } from "./connection.js";
import { part } from "./dom.js";
import { Screen } from "./screen.js";
import { paragraphs, speak, word } from "./words.js";

/**
 * Shows words in place of the board.
 * @param {string} words
 */
function showGate(words) {
  part("gate-words").replaceChildren(...paragraphs(words));
  part("app").hidden = true;
  part("gate").hidden = false;
}

/** @param {string} token */
function connect(token) {
  /** @type {Screen | undefined} */
  let screen;
  const connection = new Connection(token, (update) => {
    if (update.welcome) screen ??= new Screen(update.welcome, connection);
    if (update.moved) location.hash = update.moved;
    else if (update.refused) showGate(update.refused);
    else if (screen) screen.game.receive(update);
    else showGate(word("connecting"));
  });
}

speak(navigator.language);
addEventListener("hashchange", () => location.reload());
// Inside Discord, the address has a token only after the player has moved to another board.
if (inDiscord && location.hash.length <= 1) {
  showGate(word("signing-in"));
  signIn().then(connect, (/** @type {Error} */ error) => showGate(error instanceof Refusal ? error.message : word("no-activity")));
} else if (location.hash.length > 1) {
  connect(location.hash.slice(1));
} else {
  showGate(word("no-link"));
}
