// The page's one state: the connection, and the game that it leads to. It touches no element.
/** @import { Snapshot, Update } from "./types" */
import { Connection } from "./connection.js";
import { Game } from "./game.js";
import { keep, kept, keptFor } from "./storage.js";
import { word } from "./words.js";

/** How many boards are kept for a reload without a network. */
const mostSnapshots = 5;

export class Client {
  /** @type {Game | undefined} */
  game;
  /** What to say in place of a game. */
  gate = "";

  /**
   * @param {string} address that of the socket
   * @param {string} token
   * @param {() => void} onChange
   */
  constructor(address, token, onChange) {
    this.address = address;
    this.onChange = onChange;
    this.connection = this.#connect(token);
    forgetOldSnapshots();
  }

  /** @param {string} token */
  #connect(token) {
    return new Connection(this.address, token, (update) => this.#receive(update));
  }

  /** @param {Update} update */
  #receive(update) {
    if (update.moved) {
      this.connection.close();
      this.connection = this.#connect(update.moved);
    } else if (update.refused) {
      this.#refuse(update.refused);
    } else if (update.welcome || this.game?.connection === this.connection) {
      this.#show(update);
      if (update.welcome || update.log || update.shared || update.scene || update.status) this.save();
    } else {
      this.#restore();
    }
    this.onChange();
  }

  /** @param {Update} update */
  #show(update) {
    const { welcome } = update;
    if (welcome && !this.game?.continuesWith(this.connection, welcome)) {
      this.game = new Game(welcome, this.connection, this.onChange);
      this.game.clock.paused = welcome.pauses && Boolean(this.#snapshot()?.paused);
    }
    this.gate = "";
    this.game?.receive(update);
  }

  /** @param {string} why */
  #refuse(why) {
    this.game = undefined;
    this.gate = why;
    keep(`board:${this.connection.board}`, null);
  }

  /** Keeps the game for a reload without a network. */
  save() {
    if (this.game) keep(`board:${this.game.connection.board}`, JSON.stringify(this.game.snapshot()));
  }

  /** @returns {Snapshot | undefined} */
  #snapshot() {
    const text = kept("board:").get(this.connection.board);
    return text ? JSON.parse(text) : undefined;
  }

  #restore() {
    const snapshot = this.#snapshot();
    if (!snapshot) {
      this.game = undefined;
      this.gate = word("connecting");
      return;
    }
    const { welcome, clockAhead, ...rest } = snapshot;
    this.#show({ ...rest, welcome: { ...welcome, notice: "", now: Date.now() - clockAhead } });
  }
}

function forgetOldSnapshots() {
  const boards = [...kept("board:")].map(([board, text]) => ({ board, saved: Number(JSON.parse(text).saved) }));
  boards.sort((a, b) => b.saved - a.saved).forEach(({ board, saved }, newer) => {
    if (newer >= mostSnapshots || saved < Date.now() - keptFor) keep(`board:${board}`, null);
  });
}
