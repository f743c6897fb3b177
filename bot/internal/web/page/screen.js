// Draws the page from the client's state.
/** @import { Client } from "./client.js" */
/** @import { Game } from "./game.js" */
/** @import { Welcome } from "./types" */
import { inDiscord } from "./activity.js";
import { Board } from "./board.js";
import { cardOf } from "./card.js";
import { Deck } from "./deck.js";
import { part, set, write } from "./dom.js";
import { followKeyboard, followPointer } from "./input.js";
import { settings, setUpMenu } from "./menu.js";
import { Panel } from "./panel.js";
import { paintPlayers } from "./players.js";
import { ignoreSecondTaps } from "./taps.js";
import { paragraphs, speak, stopwatch, word } from "./words.js";

/** The player is not told of a lost connection that is back sooner than this. */
const shortBreak = 1200;
const tickEvery = 250;
const urgentBelow = 60_000;

/**
 * Shows words in place of the board.
 * @param {string} words
 */
export function showGate(words) {
  part("gate-words").replaceChildren(...paragraphs(words));
  part("app").hidden = true;
  part("gate").hidden = false;
}

export class Screen {
  /** @type {Game | undefined} */
  game;
  /** @type {Board | undefined} */
  board;
  /** @type {Deck | undefined} */
  #deck;
  /** @type {Welcome | undefined} */
  #welcome;
  panel = new Panel();
  #toast = "";
  #lastOnline = Date.now();

  /** @param {Client} client */
  constructor(client) {
    this.client = client;
    followPointer(this);
    followKeyboard(this);
    ignoreSecondTaps();
    part("pause").onclick = () => this.game?.setPaused(!this.game.paused);
    setInterval(() => this.#tick(), tickEvery);
  }

  paint() {
    const { game, gate } = this.client;
    if (!game) {
      this.game = undefined;
      showGate(gate);
      return;
    }
    if (game.welcome !== this.#welcome) this.#setUp(game);
    this.board?.paint(game, settings());
    this.#deck?.paint();
    this.#paintHeader(game);
    paintPlayers(game);
    const card = cardOf(game);
    if (card && inDiscord) card.buttons = card.buttons.filter(({ link }) => !link);
    this.panel.paint(card, () => this.#focusCursor());
    set(part("app"), {
      "data-unconfirmed": game.connection.unconfirmed.size,
      "data-asked": game.asking.asked,
      "data-paused": game.paused || undefined,
    });
    this.#tick();
  }

  /** @param {Game} game */
  #setUp(game) {
    const { welcome, grid } = game;
    speak(welcome.language);
    if (game !== this.game) this.#deck = new Deck(game);
    this.game = game;
    this.#welcome = welcome;
    if (grid !== this.board?.grid) {
      const hadFocus = part("board").contains(document.activeElement);
      part("board").replaceChildren();
      this.board = grid.cells.length ? new Board(part("board"), grid, welcome.scene) : undefined;
      this.board?.paint(game, settings());
      if (hadFocus) this.#focusCursor();
    }
    setUpMenu(welcome, () => this.paint());
    set(part("app"), { "data-format": welcome.format });
    part("gate").hidden = true;
    part("app").hidden = false;
  }

  #focusCursor() {
    this.board?.cells[this.game?.selection.at(-1) ?? 0].focus();
  }

  /** @param {Game} game */
  #paintHeader({ welcome, status, over, paused }) {
    const by = welcome.author && word("by", { author: welcome.author });
    const [title = "", ...rest] = [welcome.title, ...welcome.heading.split(" · "), by].filter(Boolean);
    const plain = !welcome.title && welcome.format === "alone" && !rest.length;
    write(part("title"), plain ? "Sudoku" : title);
    write(part("subtitle"), plain ? title : [status.team, ...rest].filter(Boolean).join(" · "));
    document.title = part("title").textContent ?? "";
    part("title").classList.toggle("long", document.title.length > 20);
    part("pause").hidden = !welcome.pauses || over;
    set(part("pause"), { "aria-pressed": paused });
  }

  #tick() {
    const { game } = this, now = Date.now();
    if (!game) return;
    game.tick(now, !document.hidden);
    this.#paintClock(game, now - game.clockAhead);
    if (this.client.connection.online) this.#lastOnline = now;
    const count = game.connection.unconfirmed.size, offline = now - this.#lastOnline >= shortBreak;
    write(part("offline"), offline ? word(count ? "offline-kept" : "offline", { count }) : "");
    const toast = now < game.toast.until ? game.toast.words : "";
    if (toast !== this.#toast) part("toast").replaceChildren(...paragraphs(toast));
    this.#toast = toast;
  }

  /**
   * @param {Game} game
   * @param {number} now the server's time
   */
  #paintClock({ status, welcome, clock, over }, now) {
    const countsDown = status.ends > 0 && !status.stopped;
    let time = (status.stopped || now) - status.started;
    if (countsDown) time = status.ends - now;
    else if (welcome.pauses) time = over ? status.played : clock.played;
    write(part("clock"), stopwatch(time));
    set(part("clock"), {
      class: countsDown && time < urgentBelow ? "urgent" : undefined,
      "data-counts-down": countsDown || undefined,
      "aria-label": word(countsDown ? "time-left" : "time"),
    });
    part("clock").hidden = !countsDown && (welcome.format === "drill" || !status.started || !settings().clock);
    const left = status.until ? stopwatch(status.until - now) : "";
    write(part("card-wait"), status.result && status.wait ? `${status.wait} ${left}` : "");
  }
}
