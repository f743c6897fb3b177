// The player's turns: how they are sent, shown before the server has them, and taken back.
/** @import { Game } from "./game.js" */
/** @import { Cell } from "./types" */
import { signOf, zero } from "./grid.js";
import { Position } from "./position.js";
import { word } from "./words.js";

export class Turns {
  /** Whether the player's last move has put a digit on a shared board. */
  #justPlaced = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** Returns this board's unconfirmed turns. Those that put a digit on a shared board never reach the log. */
  waiting() {
    const { connection, welcome } = this.game;
    const own = [...connection.unconfirmed].filter(([, { round }]) => !round || round === welcome.round);
    return own.map(([id, { moves }]) => ({ id, moves, places: this.#places(moves) }));
  }

  /** @param {string} moves */
  #places(moves) {
    const digit = /=([^0])/.exec(moves)?.[1];
    return this.game.together && Boolean(digit) && !(this.game.grid.hasZero && digit === signOf(zero));
  }

  replay() {
    const waiting = this.waiting();
    const turns = (/** @type {boolean} */ placing) => waiting.filter((t) => t.places === placing).map((t) => t.moves);
    const placed = this.game.together ? new Position(this.game.grid, turns(true)).entries : [];
    const shared = this.game.shared.map((digit, cell) => digit || placed[cell] || 0);
    this.game.position = new Position(this.game.grid, [...this.game.log, ...turns(false)], shared);
    this.game.asking.keepHelpTrue();
  }

  /** @param {string[]} moves */
  take(moves) {
    if (!moves.length || this.game.over || this.game.paused || this.game.picks) return;
    this.send(moves.join(" "));
  }

  /** @param {string} moves */
  send(moves) {
    this.game.connection.turn({ moves, round: this.game.welcome.round, clock: this.game.reading() });
    this.#justPlaced = this.#places(moves);
    this.game.asking.offer = undefined;
    this.game.clock.touch();
    this.replay();
    this.game.changed();
  }

  /**
   * Takes back the digits that wait to go on a shared board, and reports whether there were any.
   * @param {Cell[]} cells
   */
  withdraw(cells) {
    const starts = this.game.grid.moves(cells, "=");
    const turns = this.waiting().filter(({ moves, places }) => places && starts.some((s) => moves.startsWith(s)));
    for (const { id } of turns) this.game.connection.forget(id);
    if (!turns.length) return false;
    this.#justPlaced = false;
    this.replay();
    this.game.changed();
    return true;
  }

  /**
   * In a race under fog, a wrong digit costs time. One that is taken back before it was sent has shown the
   * player nothing, so it is never sent. This drops the last turn if it is such a digit, and reports that.
   * @param {Cell[]} [cells] it must be in these
   */
  dropGuess(cells) {
    const last = this.waiting().pop();
    const underFog = this.game.welcome.format === "race" && this.game.grid.covered.size > 0;
    if (!underFog || !last || !this.game.connection.unsent.has(last.id) || !/=[^0]/.test(last.moves)) return false;
    const named = cells && this.game.grid.moves(cells, "=");
    if (named && !last.moves.split(" ").every((move) => named.includes(move.slice(0, -1)))) return false;
    this.game.connection.forget(last.id);
    this.replay();
    this.game.changed();
    return true;
  }

  /**
   * Drops a guess, and reports whether that leaves the cells empty.
   * @param {Cell[]} cells
   */
  erasesGuess(cells) {
    return this.dropGuess(cells) && !cells.some((cell) => this.game.position.entries[cell]);
  }

  get canUndo() {
    return this.game.position.canUndo || this.#justPlaced || this.waiting().some(({ places }) => places);
  }

  undo() {
    if (this.dropGuess()) return;
    const last = this.waiting().pop();
    if (last?.places) {
      this.withdraw(this.game.grid.cells.filter((cell) => last.moves.startsWith(`${this.game.grid.name(cell)}=`)));
    } else if (this.#justPlaced) {
      this.#justPlaced = false;
      this.game.say(word("digit-is-shared"));
      this.game.changed();
    } else if (this.game.position.canUndo) {
      this.take(["undo"]);
    } else {
      this.withdraw(this.game.grid.cells);
    }
  }

  redo() {
    if (this.game.position.canRedo) this.take(["redo"]);
  }
}
