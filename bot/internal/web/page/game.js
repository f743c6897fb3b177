// What the player has, as the server tells it. Neither this nor its parts touch any element.
/** @import { Connection } from "./connection.js" */
/** @import { Cell, Player, Pointer, Snapshot, Standings, Status, Update, Welcome } from "./types" */
import { Asking } from "./asking.js";
import { Clock } from "./clock.js";
import { Grid } from "./grid.js";
import { Pen } from "./pen.js";
import { Position } from "./position.js";
import { Turns } from "./turns.js";
import { word } from "./words.js";

const toastTime = 4500;
/** During a drag, the selection is sent only this often. */
const pointingGap = 150;

export class Game {
  /** @type {string[]} the turns that the server has confirmed */
  log = [];
  /** @type {Cell[]} the last is the cursor */
  selection = [];
  /** @type {Status} */
  status = { hints: 0, started: 0, ends: 0, stopped: 0, played: 0, result: "", solved: false };
  /** @type {Player[]} */
  players = [];
  /** @type {Player[]} */
  teams = [];
  /** @type {Standings | undefined} */
  standings;
  /** @type {Map<string, Pointer>} */
  pointers = new Map();
  clock = new Clock();
  /** How far this device's time is ahead of the server's. */
  clockAhead = 0;
  toast = { words: "", until: 0 };
  #pointing = 0;

  /**
   * @param {Welcome} welcome
   * @param {Connection} connection
   * @param {() => void} changed
   */
  constructor(welcome, connection, changed) {
    this.welcome = welcome;
    this.connection = connection;
    this.changed = changed;
    this.grid = new Grid(welcome);
    this.shared = welcome.scene.entries ?? this.grid.blank();
    this.position = new Position(this.grid, []);
    this.turns = new Turns(this);
    this.pen = new Pen(this);
    this.asking = new Asking(this);
  }

  get over() {
    return this.status.stopped > 0 || this.status.result !== "";
  }

  get together() {
    return this.welcome.format === "coop";
  }

  /** Whether a digit is an answer to send, and no move. */
  get picks() {
    return this.welcome.format === "drill" || this.welcome.format === "quiz";
  }

  get paused() {
    return this.clock.paused && !this.over;
  }

  /**
   * @param {Connection} connection
   * @param {Welcome} welcome
   */
  continuesWith(connection, { round, format }) {
    return connection === this.connection && round === this.welcome.round && format === this.welcome.format;
  }

  /** @returns {Snapshot} */
  snapshot() {
    const { welcome, shared, players, teams, standings, clockAhead, paused } = this;
    const status = { ...this.status, played: this.over ? this.status.played : this.clock.played };
    const log = { from: 0, turns: this.log };
    return { welcome, log, shared, status, players, teams, standings, clockAhead, paused, saved: Date.now() };
  }

  /** @param {Update} update */
  receive(update) {
    if (update.welcome) this.#greet(update.welcome);
    if (update.scene) this.#setUp({ ...this.welcome, scene: update.scene });
    if (update.log) this.log.splice(update.log.from, Infinity, ...update.log.turns);
    this.shared = update.shared ?? this.shared;
    this.status = update.status ?? this.status;
    this.players = update.players ?? this.players;
    this.teams = update.teams ?? this.teams;
    this.standings = update.standings ?? this.standings;
    this.clock.played = Math.max(this.clock.played, this.status.played);
    for (const pointer of update.pointers ?? []) this.pointers.set(pointer.key, pointer);
    if (update.log || update.shared || update.scene || update.done) this.turns.replay();
    this.asking.receive(update);
    if (update.say) this.say(update.say);
    else if (update.log && this.#fullButUnsolved()) this.say(word("not-yet"));
    if (this.toast.words === word("not-yet") && !this.#fullButUnsolved()) this.say("");
  }

  /** @param {Welcome} welcome */
  #greet(welcome) {
    if (welcome.notice) this.say(welcome.notice);
    this.clockAhead = Date.now() - welcome.now;
    this.#setUp(welcome);
    this.pointers.clear();
    this.#point();
  }

  /** @param {Welcome} welcome */
  #setUp(welcome) {
    if (JSON.stringify(welcome.scene) !== JSON.stringify(this.welcome.scene)) this.grid = new Grid(welcome);
    this.welcome = welcome;
  }

  /** @param {string} words */
  say(words) {
    this.toast = { words, until: Date.now() + toastTime };
  }

  #fullButUnsolved() {
    return !this.over && !this.picks && !this.turns.waiting().length && this.position.digits.every(Boolean);
  }

  /** @param {Cell[]} cells */
  select(cells) {
    this.clock.touch();
    if (cells.join() === this.selection.join() || this.paused) return;
    this.selection = cells;
    this.#point();
    this.changed();
  }

  #point() {
    if (!this.together || this.#pointing) return;
    const told = this.selection;
    this.connection.send({ verb: "point", cells: told });
    this.#pointing = setTimeout(() => {
      this.#pointing = 0;
      if (told !== this.selection) this.#point();
    }, pointingGap);
  }

  /**
   * @param {number} now
   * @param {boolean} inView
   */
  tick(now, inView) {
    if (!this.welcome.pauses || this.over || this.paused) return;
    this.clock.tick(now, inView);
    if (this.paused) this.setPaused(true);
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (!this.welcome.pauses) return;
    this.clock = Object.assign(new Clock(), { played: this.clock.played, paused });
    this.tellClock();
    this.changed();
  }

  /** Has the server store the time at the board, which it otherwise learns with each turn. */
  tellClock() {
    if (this.welcome.pauses && !this.over) this.connection.send({ verb: "clock", clock: this.reading() });
  }

  reading() {
    return this.welcome.pauses ? Math.max(1, Math.round(this.clock.played)) : 0;
  }
}
