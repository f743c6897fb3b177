// What the player has, and all that they can do. It touches no element.
/** @import { Connection } from "./connection.js" */
/** @import { Cell, Digit, Help, Mode, Player, Pointer, Question, Status, Update, Welcome } from "./types" */
import { Grid, bit, digitsIn, signOf } from "./grid.js";
import { Position } from "./position.js";
import { word } from "./words.js";

/** The signs of the moves that add and remove what a mode writes, and where a position has that. */
const marking = /** @type {const} */ ({
  corner: { add: "^+", remove: "^-", layer: "notes" },
  centre: { add: "+", remove: "-", layer: "candidates" },
  colour: { add: "#+", remove: "#-", layer: "colours" },
});

export const colourCount = 9;

export class Game {
  /** @type {string[]} */
  #log = [];
  /** @type {Cell[]} the last is the cursor */
  selection = [];
  /** @type {Mode} */
  mode = "digit";
  /** The digit that goes into each cell that is tapped, if there is one. */
  armed = 0;
  /** @type {Status} */
  status = { hints: 0, started: 0, ends: 0, stopped: 0, result: "", solved: false };
  /** @type {Player[]} */
  players = [];
  /** @type {Map<string, Pointer>} */
  pointers = new Map();
  /** @type {(Help & { at: number, shown: boolean, isHint: boolean }) | undefined} */
  help;
  /** @type {"hint" | "check" | undefined} what waits for the player to accept its cost */
  offer;
  /** @type {Question["verb"] | undefined} */
  asked;
  sharedResult = false;

  /**
   * @param {Welcome} welcome
   * @param {Connection} connection
   * @param {{ paint: () => void, say: (words: string) => void, unsay: (words: string) => void }} screen
   */
  constructor(welcome, connection, screen) {
    this.welcome = welcome;
    this.connection = connection;
    this.screen = screen;
    this.grid = new Grid(welcome.scene, welcome.distinct);
    this.shared = this.grid.blank();
    this.position = new Position(this.grid, []);
    this.clockAhead = 0;
  }

  get over() {
    return this.status.stopped > 0;
  }

  get together() {
    return this.welcome.format === "coop";
  }

  get stage() {
    return this.help?.shown ? this.help.stages[this.help.at] : undefined;
  }

  /** @param {Update} update */
  receive(update) {
    if (update.welcome) {
      this.clockAhead = Date.now() - update.welcome.now;
      this.pointers.clear();
      this.#point();
    }
    if (update.log) this.#log.splice(update.log.from, Infinity, ...update.log.turns);
    this.shared = update.shared ?? this.shared;
    this.status = update.status ?? this.status;
    this.players = update.players ?? this.players;
    for (const pointer of update.pointers ?? []) this.pointers.set(pointer.key, pointer);
    if (update.log || update.shared || update.done) this.#replay();
    if (update.help) this.help = { ...update.help, at: 0, shown: true, isHint: this.asked === "hint" };
    if (this.asked && !this.connection.asking) {
      this.sharedResult ||= this.asked === "share" && Boolean(update.done) && !update.failed;
      this.asked = undefined;
    }
    if (update.say) this.screen.say(update.say);
    else if (update.log && this.#fullButUnsolved()) this.screen.say(word("not-yet"));
    if (!this.#fullButUnsolved()) this.screen.unsay(word("not-yet"));
    this.screen.paint();
  }

  #fullButUnsolved() {
    return !this.over && !this.connection.unconfirmed.size && this.position.digits.every(Boolean);
  }

  #replay() {
    const before = this.position.digits;
    let waiting = [...this.connection.unconfirmed.values()];
    const shared = [...this.shared];
    if (this.together) {
      // These digits are no part of the player's own log, so Undo skips them.
      const placing = waiting.filter((turn) => /=[^0]/.test(turn));
      new Position(this.grid, placing).entries.forEach((digit, cell) => (shared[cell] ||= digit));
      waiting = waiting.filter((turn) => !placing.includes(turn));
    }
    this.position = new Position(this.grid, [...this.#log, ...waiting], shared);
    // On a shared board a hint holds until its own cell is filled, whatever the others do.
    const watched = this.together && this.help?.digit ? [this.help.digit.cell] : this.grid.cells;
    if (watched.some((cell) => before[cell] !== this.position.digits[cell])) this.help = undefined;
  }

  /** @param {string[]} moves */
  #take(moves) {
    if (!moves.length || this.over || this.welcome.format === "drill") return;
    this.connection.turn(moves.join(" "));
    this.#replay();
    this.offer = undefined;
    if (this.help?.digit) this.help.shown = false;
    else this.help = undefined;
    this.screen.paint();
  }

  /** @param {Cell[]} cells */
  select(cells) {
    if (cells.join() === this.selection.join()) return;
    this.selection = cells;
    this.#point();
    this.screen.paint();
  }

  #pointing = 0;

  /** During a drag, the selection is sent only a few times a second. */
  #point() {
    if (!this.together || this.#pointing) return;
    const told = this.selection;
    this.connection.point(told);
    this.#pointing = setTimeout(() => {
      this.#pointing = 0;
      if (told !== this.selection) this.#point();
    }, 150);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    if (this.armed > this.keyCount(mode)) this.armed = 0;
    this.screen.paint();
  }

  /** @param {Mode} mode */
  keyCount(mode) {
    return mode === "colour" ? Math.min(colourCount, this.grid.highest) : this.grid.highest;
  }

  /**
   * A digit goes into the selection. Without one, or once one is armed, it waits for cells.
   * @param {Digit} digit
   */
  press(digit) {
    if (this.armed || !this.selection.length) this.arm(this.armed === digit ? 0 : digit);
    else this.write(digit);
  }

  /** @param {Digit} digit */
  arm(digit) {
    this.armed = digit;
    this.select([]);
    this.screen.paint();
  }

  /**
   * @param {Digit} digit
   * @param {Mode} mode
   */
  write(digit, mode = this.mode) {
    if (digit > this.keyCount(mode) || !this.selection.length) return;
    if (this.welcome.format === "drill") {
      if (!this.over) this.#ask({ verb: "pick", pick: { cell: this.selection[this.selection.length - 1], digit } });
      return;
    }
    const open = this.#writable();
    // Cells that see each other cannot all have the digit, so a note is what was meant.
    const clash = open.some((cell) => open.some((other) => this.grid.peers[cell].has(other)));
    if (mode !== "digit" || clash || (this.together && open.length > 1)) this.#toggle(digit, mode === "digit" ? "corner" : mode);
    else if (!this.together && open.every((cell) => this.position.entries[cell] === digit))
      this.#take(this.#moves(open, "=0"));
    else this.#take(this.#moves(open, `=${signOf(digit)}`));
  }

  #writable() {
    const isShared = (/** @type {Cell} */ cell) => this.together && this.position.entries[cell];
    return this.selection.filter((cell) => !this.grid.givens[cell] && !isShared(cell));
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
    }
    const allHaveIt = cells.every((cell) => this.position[layer][cell] & bit(digit));
    this.#take(this.#moves(cells, (allHaveIt ? remove : add) + signOf(digit)));
  }

  /** Erases what is written or, where nothing is, the colours. */
  erase() {
    const { entries, notes, candidates, struck, colours, auto } = this.position;
    const written = this.#writable().filter((cell) => entries[cell] || notes[cell] || (auto ? struck[cell] : candidates[cell]));
    const coloured = this.selection.filter((cell) => colours[cell]);
    if (written.length && !(this.mode === "colour" && coloured.length)) this.#take(this.#moves(written, "=0"));
    else this.#take(coloured.map((cell) => `${this.grid.name(cell)}#-${digitsIn(colours[cell]).join("")}`));
  }

  undo() {
    if (this.position.canUndo) this.#take(["undo"]);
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
   * A hint that is paid for comes back as it was. What costs points is offered first.
   * @param {"hint" | "check"} kind
   */
  seek(kind) {
    if (this.over || !this.offers(kind)) return;
    if (kind === "hint" && this.help?.isHint && this.welcome.format !== "race") {
      this.help.shown = true;
    } else if (this.cost(kind) && this.offer !== kind) {
      this.offer = kind;
    } else {
      this.offer = undefined;
      this.#ask({ verb: kind });
    }
    this.screen.paint();
  }

  /** @param {number} by */
  turnStage(by) {
    if (this.help) this.help.at += by;
    this.screen.paint();
  }

  enterHint() {
    const given = this.help?.digit;
    if (!given) return;
    this.select([given.cell]);
    this.#take(this.#moves([given.cell], `=${signOf(given.digit)}`));
  }

  closeCard() {
    this.offer = undefined;
    if (this.help) this.help.shown = false;
    this.screen.paint();
  }

  share() {
    this.#ask({ verb: "share" });
  }

  /** @param {Question} question */
  #ask(question) {
    if (!this.connection.online) {
      this.screen.say(word("needs-network"));
    } else if (!this.asked) {
      this.asked = question.verb;
      this.connection.ask(question);
    }
    this.screen.paint();
  }
}
