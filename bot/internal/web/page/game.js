// What the player has, and all that they can do. It touches no element.
/** @import { Connection } from "./connection.js" */
/** @import { Cell, Digit, Help, Mode, Player, Pointer, Question, Snapshot } from "./types" */
/** @import { Standings, Status, Update, Welcome } from "./types" */
import { Clock } from "./clock.js";
import { Grid, bit, digitsIn, signOf, zero } from "./grid.js";
import { OpenHelp } from "./help.js";
import { Position } from "./position.js";
import { word } from "./words.js";

/** The signs of the moves that add and remove what a mode writes, and where a position has that. */
const marking = /** @type {const} */ ({
  corner: { add: "^+", remove: "^-", layer: "notes" },
  centre: { add: "+", remove: "-", layer: "candidates" },
  colour: { add: "#+", remove: "#-", layer: "colours" },
});

const colourCount = 9;
const toastTime = 4500;
/** During a drag, the selection is sent only this often. */
const pointingGap = 150;

export class Game {
  /** @type {string[]} the turns that the server has confirmed */
  log = [];
  /** @type {Cell[]} the last is the cursor */
  selection = [];
  /** @type {Mode} */
  mode = "digit";
  /** The digit that goes into each cell that is tapped, if there is one. */
  armed = 0;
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
  /** @type {OpenHelp | undefined} */
  help;
  /** @type {"hint" | "check" | undefined} what waits for the player to accept its cost */
  offer;
  /** @type {Question["verb"] | undefined} */
  asked;
  sharedResult = false;
  clock = new Clock();
  /** How far this device's time is ahead of the server's. */
  clockAhead = 0;
  toast = { words: "", until: 0 };
  /** Whether the player's last move has put a digit on a shared board. */
  #justPlaced = false;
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

  get stage() {
    return this.help?.shown && !this.paused ? this.help.stages[this.help.at] : undefined;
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
    if (update.log || update.shared || update.scene || update.done) this.#replay();
    if (update.help) this.#open(update.help);
    if (this.asked && !this.connection.asking) this.#answered(update);
    if (update.say) this.#say(update.say);
    else if (update.log && this.#fullButUnsolved()) this.#say(word("not-yet"));
    if (this.toast.words === word("not-yet") && !this.#fullButUnsolved()) this.#say("");
  }

  /** @param {Welcome} welcome */
  #greet(welcome) {
    if (welcome.notice) this.#say(welcome.notice);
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

  /** @param {Update} update */
  #answered({ done, failed }) {
    if (!done) this.#sayOffline();
    this.sharedResult ||= this.asked === "share" && Boolean(done) && !failed;
    this.asked = undefined;
  }

  /** @param {Help} help */
  #open(help) {
    const { format } = this.welcome;
    const basis = format === "alone" ? new Position(this.grid, this.log.slice(0, help.turns)) : undefined;
    this.help = new OpenHelp(help, this.asked === "hint", basis);
    // A race also lists the digits that were paid for and entered.
    if (format === "race" && !this.help.holdsFor(this.position)) this.help.digit = undefined;
    this.#keepHelpTrue();
    if (!this.help) this.#say(word("moved-on"));
  }

  #keepHelpTrue() {
    if (this.help?.holdsFor(this.position)) this.help.follow(this.position);
    else this.help = undefined;
  }

  /** @param {string} words */
  #say(words) {
    this.toast = { words, until: Date.now() + toastTime };
  }

  #sayOffline() {
    this.#say(this.picks ? word("ask-again") : word("needs-network"));
  }

  #fullButUnsolved() {
    return !this.over && !this.picks && !this.#waiting().length && this.position.digits.every(Boolean);
  }

  /** Returns this board's unconfirmed turns. Those that put a digit on a shared board never reach the log. */
  #waiting() {
    const own = [...this.connection.unconfirmed].filter(([, { round }]) => !round || round === this.welcome.round);
    return own.map(([id, { moves }]) => ({ id, moves, places: this.#places(moves) }));
  }

  /** @param {string} moves */
  #places(moves) {
    const digit = /=([^0])/.exec(moves)?.[1];
    return this.together && Boolean(digit) && !(this.grid.hasZero && digit === signOf(zero));
  }

  #replay() {
    const waiting = this.#waiting();
    const turns = (/** @type {boolean} */ placing) => waiting.filter((t) => t.places === placing).map((t) => t.moves);
    const placed = this.together ? new Position(this.grid, turns(true)).entries : [];
    const shared = this.shared.map((digit, cell) => digit || placed[cell] || 0);
    this.position = new Position(this.grid, [...this.log, ...turns(false)], shared);
    this.#keepHelpTrue();
  }

  /** @param {string[]} moves */
  #take(moves) {
    if (!moves.length || this.over || this.paused || this.picks) return;
    this.#send(moves.join(" "));
  }

  /** @param {string} moves */
  #send(moves) {
    this.connection.turn({ moves, round: this.welcome.round, clock: this.#reading() });
    this.#justPlaced = this.#places(moves);
    this.offer = undefined;
    this.clock.touch();
    this.#replay();
    this.changed();
  }

  /**
   * Takes back the digits that wait to go on a shared board, and reports whether there were any.
   * @param {Cell[]} cells
   */
  #withdraw(cells) {
    const starts = this.#moves(cells, "=");
    const turns = this.#waiting().filter(({ moves, places }) => places && starts.some((s) => moves.startsWith(s)));
    for (const { id } of turns) this.connection.forget(id);
    if (!turns.length) return false;
    this.#justPlaced = false;
    this.#replay();
    this.changed();
    return true;
  }

  /**
   * In a race under fog, a wrong digit costs time. One that is taken back before it was sent has shown the
   * player nothing, so it is never sent. This drops the last turn if it is such a digit, and reports that.
   * @param {Cell[]} [cells] it must be in these
   */
  #dropGuess(cells) {
    const last = this.#waiting().pop(), underFog = this.welcome.format === "race" && this.grid.covered.size > 0;
    if (!underFog || !last || !this.connection.unsent.has(last.id) || !/=[^0]/.test(last.moves)) return false;
    const named = cells && this.#moves(cells, "=");
    if (named && !last.moves.split(" ").every((move) => named.includes(move.slice(0, -1)))) return false;
    this.connection.forget(last.id);
    this.#replay();
    this.changed();
    return true;
  }

  /**
   * Drops a guess, and reports whether that leaves the cells empty.
   * @param {Cell[]} cells
   */
  #erasesGuess(cells) {
    return this.#dropGuess(cells) && !cells.some((cell) => this.position.entries[cell]);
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

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    if (!this.hasKey(this.armed, mode)) this.armed = 0;
    this.changed();
  }

  /**
   * @param {Digit} digit
   * @param {Mode} mode
   */
  hasKey(digit, mode = this.mode) {
    return this.grid.digits.includes(digit) && (mode !== "colour" || digit <= colourCount);
  }

  /**
   * A digit goes into the selection. Without one, or once one is armed, it waits for cells.
   * @param {Digit} digit
   */
  press(digit) {
    if (this.welcome.format === "quiz") this.#answerQuiz(digit);
    else if (this.armed || !this.selection.length) this.arm(this.armed === digit ? 0 : digit);
    else this.write(digit);
  }

  /** @param {Digit} digit */
  arm(digit) {
    if (this.welcome.format === "quiz") return;
    this.armed = digit;
    this.select([]);
    this.changed();
  }

  /**
   * @param {Digit} digit
   * @param {Mode} mode
   */
  write(digit, mode = this.mode) {
    if (!this.hasKey(digit, mode) || !this.selection.length) return;
    const cursor = this.selection[this.selection.length - 1];
    if (this.welcome.format === "quiz") this.#answerQuiz(digit);
    else if (this.picks) this.#pickIfOpen(cursor, digit);
    else if (mode !== "colour" && this.#hintRemoves(cursor, digit)) this.applyHint();
    else if (mode !== "digit") this.#toggle(digit, mode);
    else this.#enter(digit);
  }

  /**
   * @param {Cell} cell
   * @param {Digit} digit
   */
  #hintRemoves(cell, digit) {
    const named = this.stage?.remove?.some((gone) => gone.cell === cell && gone.digit === digit);
    return named && this.selection.length === 1;
  }

  /**
   * @param {Cell} cell
   * @param {Digit} digit
   */
  #pickIfOpen(cell, digit) {
    if (!this.position.digits[cell] && !this.over) this.#ask({ verb: "pick", pick: { cell, digit } });
  }

  get #quizCell() {
    return this.welcome.scene.highlights?.[0].cells?.[0] ?? 0;
  }

  /** The digit that the player has given in a quiz, or 0. The server may not have it yet. */
  get quizAnswer() {
    return this.position.digits[this.#quizCell];
  }

  /**
   * The answer is a turn, so that it is kept until the server has it.
   * @param {Digit} digit
   */
  #answerQuiz(digit) {
    if (!this.over && !this.quizAnswer) this.#send(`${this.grid.name(this.#quizCell)}=${signOf(digit)}`);
  }

  /** @param {Digit} digit */
  #enter(digit) {
    const open = this.#writable();
    // Cells that see each other cannot all have the digit, so a note is what was meant.
    const clash = open.some((cell) => open.some((other) => this.grid.peersFor(cell, digit).has(other)));
    if (clash || (this.together && open.length > 1)) {
      this.#toggle(digit, "corner");
    } else if (open.every((cell) => this.position.entries[cell] === digit)) {
      if (!this.#withdraw(open) && !this.#erasesGuess(open)) this.#take(this.#moves(open, "=0"));
    } else {
      this.#dropGuess(open);
      this.#withdraw(open);
      this.#take(this.#moves(open, `=${signOf(digit)}`));
    }
  }

  #writable() {
    return this.selection.filter((cell) => !this.grid.givens[cell] && !this.shared[cell]);
  }

  /**
   * @param {Cell[]} cells
   * @param {string} change
   */
  #moves(cells, change) {
    return cells.map((cell) => this.grid.name(cell) + change);
  }

  /**
   * @param {Digit} digit
   * @param {keyof typeof marking} mode
   */
  #toggle(digit, mode) {
    const { add, remove, layer } = marking[mode];
    let cells = this.selection;
    // A mark takes the place of a digit only in a cell that is selected alone.
    if (mode !== "colour") {
      cells = cells.length === 1 ? this.#writable() : cells.filter((cell) => !this.position.digits[cell]);
      this.#withdraw(cells);
    }
    const allHaveIt = cells.every((cell) => this.position[layer][cell] & bit(digit));
    this.#take(this.#moves(cells, (allHaveIt ? remove : add) + signOf(digit)));
  }

  /** Erases what is written or, where nothing is, the colours. */
  erase() {
    if (this.#withdraw(this.selection) || this.#erasesGuess(this.selection)) return;
    const { entries, notes, candidates, struck, colours, auto } = this.position;
    const lists = auto ? struck : candidates;
    const written = this.#writable().filter((cell) => entries[cell] || notes[cell] || lists[cell]);
    const coloured = this.selection.filter((cell) => colours[cell]);
    if (written.length && !(this.mode === "colour" && coloured.length)) this.#take(this.#moves(written, "=0"));
    else this.#take(coloured.map((cell) => `${this.grid.name(cell)}#-${digitsIn(colours[cell]).join("")}`));
  }

  get canUndo() {
    return this.position.canUndo || this.#justPlaced || this.#waiting().some(({ places }) => places);
  }

  undo() {
    if (this.#dropGuess()) return;
    const last = this.#waiting().pop();
    if (last?.places) {
      this.#withdraw(this.grid.cells.filter((cell) => last.moves.startsWith(`${this.grid.name(cell)}=`)));
    } else if (this.#justPlaced) {
      this.#justPlaced = false;
      this.#say(word("digit-is-shared"));
      this.changed();
    } else if (this.position.canUndo) {
      this.#take(["undo"]);
    } else {
      this.#withdraw(this.grid.cells);
    }
  }

  redo() {
    if (this.position.canRedo) this.#take(["redo"]);
  }

  toggleAuto() {
    this.#take(["auto"]);
  }

  /** @param {"hint" | "check"} kind */
  offers(kind) {
    const { format, hintCost } = this.welcome;
    return format === "alone" || (kind === "hint" && hintCost !== "");
  }

  /** @param {"hint" | "check"} kind */
  cost(kind) {
    return kind === "hint" ? this.welcome.hintCost : this.welcome.checkCost;
  }

  /**
   * A hint that is still true comes back. What costs points is offered first, unless it is paid for.
   * @param {"hint" | "check"} kind
   */
  seek(kind) {
    if (this.over || this.paused || !this.offers(kind)) return;
    const paid = Boolean(this.status.hintPaid) && !this.#waiting().length;
    if (kind === "hint" && this.help?.isHint) {
      this.help.shown = true;
    } else if (this.cost(kind) && !paid && this.offer !== kind) {
      this.offer = kind;
    } else {
      this.offer = undefined;
      this.#ask({ verb: kind, paid });
    }
    this.changed();
  }

  /** @param {number} stage */
  turnTo(stage) {
    if (this.help) this.help.at = Math.max(this.help.first, Math.min(stage, this.help.stages.length - 1));
    this.clock.touch();
    this.changed();
  }

  applyHint() {
    if (this.help) this.#take(this.help.removals(this.position));
  }

  enterHint() {
    const given = this.help?.digit;
    if (!given) return;
    this.select([given.cell]);
    this.#enter(given.digit);
  }

  closeCard() {
    this.offer = undefined;
    if (this.help) this.help.shown = false;
    this.changed();
  }

  share() {
    this.#ask({ verb: "share" });
  }

  /** Asks where to look in a drill. */
  nudge() {
    this.#ask({ verb: "hint" });
  }

  /** Ends a drill with its answer. */
  giveUp() {
    this.#ask({ verb: "show" });
  }

  /** Asks for another game or drill of the same kind. */
  next() {
    this.#ask({ verb: "next" });
  }

  /** @param {Question} question */
  #ask(question) {
    if (!this.connection.online) {
      this.#sayOffline();
    } else if (!this.asked) {
      this.asked = question.verb;
      this.connection.ask(question, this.welcome.round);
    }
    this.changed();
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
    if (this.welcome.pauses && !this.over) this.connection.send({ verb: "clock", clock: this.#reading() });
  }

  #reading() {
    return this.welcome.pauses ? Math.max(1, Math.round(this.clock.played)) : 0;
  }
}
