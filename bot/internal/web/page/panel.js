// Puts the card on the page.
/** @import { Button, Card } from "./card.js" */
/** @import { Place, Standings } from "./types" */
import { html, part, set, svg } from "./dom.js";
import { paragraphs } from "./words.js";

const icons = { close: "m6.5 6.5 11 11m0-11-11 11", back: "m14.5 6-6 6 6 6", skip: "m6 6 6 6-6 6M17 6v12" };
const medals = ["🥇", "🥈", "🥉"];

export class Panel {
  /** What the card was last drawn from. */
  #shown = "";
  /** Whether the next card takes the focus, wherever that is. */
  takesFocus = false;
  /** @type {Button[]} */
  #buttons = [];

  /**
   * @param {Card | undefined} card
   * @param {() => void} refocus takes the focus when the card that had it goes
   */
  paint(card, refocus) {
    this.#buttons = card?.buttons ?? [];
    const key = JSON.stringify(card ?? null);
    if (key === this.#shown) return;
    this.#shown = key;
    const hadFocus = Boolean(document.activeElement?.closest("#card, #tools, #pause"));
    part("card").hidden = !card;
    set(part("deck"), { "data-card": card?.kind });
    set(part("app"), { "data-standings": card?.standings && true });
    part("spoken").replaceChildren(...paragraphs(card?.words ?? ""));
    if (!card) {
      if (hadFocus) refocus();
      return;
    }
    const count = card.count ? [html("span", { class: "count" }, card.count)] : [];
    const standings = card.standings ? standingsOf(card.standings) : [];
    part("card-words").replaceChildren(...count, ...paragraphs(card.words), ...standings);
    part("card-words").scrollTop = 0;
    const buttons = card.buttons.map((button, i) => this.#button(button, i));
    part("card-buttons").replaceChildren(...buttons);
    if (hadFocus || this.takesFocus) (buttons.find((b) => b.matches(".main")) ?? buttons[0])?.focus();
    this.takesFocus = false;
  }

  /**
   * @param {Button} button
   * @param {number} i its place. Another game may bring the same card, with its own acts.
   */
  #button({ label, icon, main, act, link }, i) {
    if (link) return html("a", { href: link, rel: "noreferrer" }, label);
    const button = html("button", {
      class: (main && "main") || (icon && "icon") || "plain",
      "aria-label": icon && label,
      disabled: act ? undefined : true,
    });
    const picture = icon && svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: icons[icon] }));
    button.append(picture ?? label);
    button.onclick = () => this.#buttons[i].act?.();
    return button;
  }
}

/** @param {Standings} standings */
function standingsOf({ title, final, teams = [], players = [] }) {
  const podium = final ? players.filter(({ rank }) => rank > 0).slice(0, medals.length) : [];
  const lists = { podium, "places teams": teams, places: players.slice(podium.length) };
  const filled = Object.entries(lists).filter(([, places]) => places.length);
  return [html("h2", {}, title), ...filled.map(([name, places]) => html("ol", { class: name }, ...places.map(lineOf)))];
}

/** @param {Place} place */
function lineOf({ rank, name, score, me }) {
  const sign = rank ? medals[rank - 1] ?? `${rank}.` : "";
  return html("li", { class: me ? "me" : undefined }, html("i", {}, sign), html("bdi", {}, name), html("b", {}, score));
}
