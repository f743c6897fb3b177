// Puts a game on the page.
/** @import { Connection } from "./connection.js" */
/** @import { Welcome } from "./types" */
import { Board } from "./board.js";
import { paintCard } from "./card.js";
import { Deck } from "./deck.js";
import { part, set, write } from "./dom.js";
import { Game } from "./game.js";
import { followKeyboard, followPointer } from "./input.js";
import { settings, setUpMenu } from "./menu.js";
import { paintPlayers } from "./players.js";
import { paragraphs, speak, stopwatch, word } from "./words.js";

const toastTime = 4500;
/** The player is not told of a lost connection that is back sooner than this. */
const shortBreak = 1200;

export class Screen {
  #toastTimer = 0;
  #said = "";
  #lastOnline = Date.now();

  /**
   * @param {Welcome} welcome
   * @param {Connection} connection
   */
  constructor(welcome, connection) {
    speak(welcome.language);
    this.game = new Game(welcome, connection, this);
    this.board = new Board(part("board"), this.game.grid, welcome.scene);
    this.deck = new Deck(this.game);
    followPointer(this.game, this.board);
    followKeyboard(this.game, this.board);
    setUpMenu(welcome, () => this.paint());

    const by = welcome.author && word("by", { author: welcome.author });
    const [title, ...rest] = [welcome.title, ...welcome.heading.split(" · "), by].filter(Boolean);
    const plain = !welcome.title && welcome.format === "alone" && !rest.length;
    document.title = part("title").textContent = plain ? "Sudoku" : title;
    part("title").classList.toggle("long", document.title.length > 20);
    part("subtitle").textContent = plain ? title ?? "" : rest.join(" · ");
    part("gate").hidden = true;
    part("app").hidden = false;
    setInterval(() => this.#tick(), 250);
  }

  paint() {
    const { game, board } = this;
    board.paint(game, settings());
    this.deck.paint();
    paintPlayers(game);
    paintCard(game, () => board.cells[game.selection[game.selection.length - 1] ?? 0].focus());
    set(part("app"), { "data-unconfirmed": game.connection.unconfirmed.size });
    this.#tick();
  }

  #tick() {
    const { status, clockAhead, connection, welcome } = this.game;
    const now = Date.now() - clockAhead, counting = status.ends && !status.stopped;
    const time = counting ? status.ends - now : (status.stopped || now) - status.started;
    write(part("clock"), stopwatch(time));
    set(part("clock"), { class: counting && time < 60_000 ? "urgent" : undefined, "aria-label": word(counting ? "time-left" : "time") });
    part("clock").hidden = welcome.format === "drill" || (!settings().clock && !counting);
    if (connection.online) this.#lastOnline = Date.now();
    const waiting = connection.unconfirmed.size;
    write(part("offline"), Date.now() - this.#lastOnline < shortBreak ? "" : word(waiting ? "offline-kept" : "offline", { count: waiting }));
  }

  /** @param {string} words */
  say(words) {
    const toast = part("toast");
    toast.replaceChildren(...paragraphs(words));
    this.#said = words;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => toast.replaceChildren(), toastTime);
  }

  /**
   * Takes back words that are no longer true, if they are still shown.
   * @param {string} words
   */
  unsay(words) {
    if (this.#said === words) part("toast").replaceChildren();
  }
}
