// The card beside the keypad: a hint, a cost to accept, a drill's question, or the result.
/** @import { Game } from "./game.js" */
import { html, part, set } from "./dom.js";
import { range } from "./grid.js";
import { paragraphs, word } from "./words.js";

/**
 * @typedef {object} Content
 * @property {"help" | "result"} kind
 * @property {string} words
 * @property {{ label: string, main?: boolean, act?: () => void }[]} buttons one without act is disabled
 * @property {[number, number]} [step] which of how many
 */

/**
 * @param {Game} game
 * @returns {Content | undefined}
 */
function contentOf(game) {
  const { status, help, stage, offer, welcome } = game;
  const close = { label: word("close"), act: () => game.closeCard() };
  if (status.result) {
    const share = game.sharedResult ? { label: word("shared") } : { label: word("share"), main: true, act: () => game.share() };
    return { kind: "result", words: status.result, buttons: status.solved ? [share] : [] };
  }
  if (offer) {
    const accept = { label: word(`accept.${offer}`), main: true, act: () => game.seek(offer) };
    return { kind: "help", words: game.cost(offer), buttons: [{ ...close, label: word("cancel") }, accept] };
  }
  if (welcome.format === "drill") {
    const again = { ...close, label: word("try-again"), main: true };
    return { kind: "help", words: stage?.words ?? `${welcome.question}\n-# ${word("how-drill")}`, buttons: stage && !game.over ? [again] : [] };
  }
  if (!help || !stage) return undefined;
  /** @type {Content["buttons"]} */
  const buttons = [close];
  if (help.at > 0) buttons.push({ label: word("back"), act: () => game.turnStage(-1) });
  if (stage.next) buttons.push({ label: stage.next, main: true, act: () => game.turnStage(1) });
  else if (help.digit) buttons.push({ label: word("enter"), main: true, act: () => game.enterHint() });
  return { kind: "help", words: stage.words, buttons, step: help.stages.length > 1 ? [help.at, help.stages.length] : undefined };
}

let shown = "";

/**
 * @param {Game} game
 * @param {() => void} refocus takes the focus when the card that had it goes
 */
export function paintCard(game, refocus) {
  const content = contentOf(game), key = JSON.stringify(content ?? null);
  if (key === shown) return;
  shown = key;
  const card = part("card"), words = part("card-words");
  const hadFocus = Boolean(document.activeElement?.closest("#card, #tools"));
  card.hidden = !content;
  set(part("deck"), { "data-card": content?.kind });
  if (!content) {
    if (hadFocus) refocus();
    return;
  }
  words.replaceChildren(...paragraphs(content.words));
  words.scrollTop = 0;
  part("spoken").replaceChildren(...paragraphs(content.words));
  const [at, steps] = content.step ?? [0, 0];
  part("card-steps").replaceChildren(...range(steps).map((i) => html("i", { class: i <= at ? "reached" : undefined })));
  const buttons = content.buttons.map(({ label, main, act }) => {
    const button = html("button", { class: main ? "main" : undefined, disabled: act ? undefined : true }, label);
    button.onclick = act ?? null;
    return button;
  });
  part("card-buttons").replaceChildren(...buttons);
  if (hadFocus) buttons[buttons.length - 1]?.focus();
}
