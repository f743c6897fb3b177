// Works out the card beside the keypad: a hint, a cost to accept, a question, or the result. It touches no element.
/** @import { Game } from "./game.js" */
/** @import { OpenHelp } from "./help.js" */
/** @import { Candidate, Standings } from "./types" */
import { stillThere } from "./help.js";
import { word } from "./words.js";

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {"close" | "back" | "skip"} [icon] shown in place of the label
 * @property {boolean} [main]
 * @property {() => void} [act] one with neither this nor a link is disabled
 * @property {string} [link]
 */

/**
 * @typedef {object} Card
 * @property {"help" | "result"} kind
 * @property {string} words
 * @property {Button[]} buttons
 * @property {string} [count] which stage of how many
 * @property {Standings} [standings]
 */

/** More removals than this are only counted, as the picture shows them. */
const mostNamed = 6;

/**
 * @param {Game} game
 * @returns {Card | undefined}
 */
export function cardOf(game) {
  const { status, welcome } = game, { help, stage, offer } = game.asking;
  if (status.result) return resultCard(game);
  if (game.paused) {
    const resume = { label: word("resume"), main: true, act: () => game.setPaused(false) };
    return { kind: "result", words: word("paused"), buttons: [resume] };
  }
  if (offer) {
    const accept = { label: word(`accept.${offer}`), main: true, act: () => game.asking.seek(offer) };
    const cancel = { label: word("cancel"), act: () => game.asking.closeCard() };
    return { kind: "help", words: game.asking.cost(offer), buttons: [cancel, accept] };
  }
  if (welcome.format === "quiz") return quizCard(game);
  if (welcome.format === "drill") return drillCard(game);
  return help && stage ? helpCard(game, help) : undefined;
}

/**
 * @param {Game} game
 * @returns {Card}
 */
function resultCard(game) {
  const { status, standings, welcome } = game;
  /** @type {Button[]} */
  const buttons = [];
  if (status.solved && game.asking.sharedResult) buttons.push({ label: word("shared") });
  else if (status.solved) buttons.push({ label: word("share"), act: () => game.asking.share() });
  if (welcome.format === "alone") buttons.push({ label: word("new-puzzle"), main: true, act: () => game.asking.next() });
  const leaves = welcome.format === "alone" || welcome.format === "lobby" || standings?.final;
  if (leaves && welcome.back) buttons.push({ label: word("to-discord"), link: welcome.back });
  return { kind: "result", words: `${status.result}\n${status.note ?? ""}`, buttons, standings };
}

/**
 * @param {Game} game
 * @returns {Card}
 */
function quizCard({ pen: { quizAnswer }, grid, welcome }) {
  if (!quizAnswer) return { kind: "help", words: welcome.question, buttons: [] };
  return { kind: "result", words: word("answer-waits", { digit: grid.sign(quizAnswer) }), buttons: [] };
}

/**
 * @param {Game} game
 * @returns {Card}
 */
function drillCard(game) {
  const { welcome } = game, { stage } = game.asking;
  const again = { label: word("try-again"), main: true, act: () => game.asking.closeCard() };
  const next = { label: word("next-drill"), main: true, act: () => game.asking.next() };
  const nudge = { label: word("nudge"), act: () => game.asking.nudge() };
  const show = { label: word("show-me"), act: () => game.asking.giveUp() };
  if (game.over) return { kind: "help", words: game.asking.help?.stages[0].words ?? "", buttons: [next] };
  if (stage) return { kind: "help", words: stage.words, buttons: [nudge, show, again] };
  return { kind: "help", words: `${welcome.question}\n-# ${word("how-drill")}`, buttons: [nudge, show] };
}

/**
 * @param {Game} game
 * @param {OpenHelp} help
 * @returns {Card}
 */
function helpCard(game, { at, first, stages, digit, basis }) {
  const { words, next, remove } = stages[at], last = stages.length - 1;
  const removals = stillThere(remove ?? [], game.position);
  const turn = (/** @type {number} */ by) => ({ act: () => game.asking.turnTo(at + by) });
  /** @type {Button[]} */
  const buttons = [{ label: word("close"), icon: "close", act: () => game.asking.closeCard() }];
  if (at > first) buttons.push({ label: word("back"), icon: "back", ...turn(-1) });
  if (digit && at + 1 < last) buttons.push({ label: word("skip"), icon: "skip", ...turn(last - at) });
  if (basis && !digit) buttons.push(...mendingButtons(game));
  if (removals.length) buttons.push({ label: word("apply"), act: () => game.asking.applyHint() });
  if (next) buttons.push({ label: next, main: true, ...turn(1) });
  else if (digit) buttons.push({ label: word("enter"), main: true, act: () => game.asking.enterHint() });
  const count = last > 0 ? `${at + 1}/${stages.length}` : undefined;
  return { kind: "help", words: `${conclusionOf(game, removals)}\n${words}`, buttons, count };
}

/**
 * A card hides the tools, so one about mistakes brings those that mend them.
 * @param {Game} game
 * @returns {Button[]}
 */
function mendingButtons(game) {
  const undo = { label: word("undo"), act: () => game.turns.undo() };
  const erase = { label: word("erase"), act: () => game.pen.erase() };
  return game.turns.canUndo ? [undo, erase] : [erase];
}

/**
 * @param {Game} game
 * @param {Candidate[]} removals
 */
function conclusionOf({ grid }, removals) {
  if (!removals.length) return "";
  if (removals.length > mostNamed) return word("remove-many", { count: removals.length });
  /** @type {Map<string, string[]>} The digits that leave the same cells are named together. */
  const signsByCells = new Map();
  for (const digit of grid.digits) {
    const names = removals.filter((gone) => gone.digit === digit).map(({ cell }) => grid.name(cell));
    const cells = names.join(", ");
    if (cells) signsByCells.set(cells, [...(signsByCells.get(cells) ?? []), grid.sign(digit)]);
  }
  const parts = [...signsByCells].map(([cells, signs]) => word("removal", { digit: signs.join(", "), cells }));
  return word("remove", { removals: parts.join("; ") });
}
