// What a key writes into the selected cells.
/** @import { Game } from "./game.js" */
/** @import { Cell, Digit, Mode } from "./types" */
import { bit, digitsIn, signOf } from "./grid.js";

/** The signs of the moves that add and remove what a mode writes, and where a position has that. */
const marking = /** @type {const} */ ({
  corner: { add: "^+", remove: "^-", layer: "notes" },
  centre: { add: "+", remove: "-", layer: "candidates" },
  colour: { add: "#+", remove: "#-", layer: "colours" },
});

const colourCount = 9;

export class Pen {
  /** @type {Mode} */
  mode = "digit";
  /** The digit that goes into each cell that is tapped, if there is one. */
  armed = 0;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.turns = game.turns;
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    if (!this.hasKey(this.armed, mode)) this.armed = 0;
    this.game.changed();
  }

  /**
   * @param {Digit} digit
   * @param {Mode} mode
   */
  hasKey(digit, mode = this.mode) {
    return this.game.grid.digits.includes(digit) && (mode !== "colour" || digit <= colourCount);
  }

  /**
   * A digit goes into the selection. Without one, or once one is armed, it waits for cells.
   * @param {Digit} digit
   */
  press(digit) {
    if (this.game.welcome.format === "quiz") this.#answerQuiz(digit);
    else if (this.armed || !this.game.selection.length) this.arm(this.armed === digit ? 0 : digit);
    else this.write(digit);
  }

  /** @param {Digit} digit */
  arm(digit) {
    if (this.game.welcome.format === "quiz") return;
    this.armed = digit;
    this.game.select([]);
    this.game.changed();
  }

  /**
   * @param {Digit} digit
   * @param {Mode} mode
   */
  write(digit, mode = this.mode) {
    if (!this.hasKey(digit, mode) || !this.game.selection.length) return;
    const cursor = this.game.selection[this.game.selection.length - 1];
    if (this.game.welcome.format === "quiz") this.#answerQuiz(digit);
    else if (this.game.picks) this.#pickIfOpen(cursor, digit);
    else if (mode !== "colour" && this.#hintRemoves(cursor, digit)) this.game.asking.applyHint();
    else if (mode !== "digit") this.#toggle(digit, mode);
    else this.enter(digit);
  }

  /**
   * @param {Cell} cell
   * @param {Digit} digit
   */
  #hintRemoves(cell, digit) {
    const named = this.game.asking.stage?.remove?.some((gone) => gone.cell === cell && gone.digit === digit);
    return named && this.game.selection.length === 1;
  }

  /**
   * @param {Cell} cell
   * @param {Digit} digit
   */
  #pickIfOpen(cell, digit) {
    if (this.game.position.digits[cell] || this.game.over) return;
    this.armed = 0; // It would answer for the next cell that is tapped.
    this.game.asking.ask({ verb: "pick", pick: { cell, digit } });
  }

  get #quizCell() {
    return this.game.welcome.scene.highlights?.[0].cells?.[0] ?? 0;
  }

  /** The digit that the player has given in a quiz, or 0. The server may not have it yet. */
  get quizAnswer() {
    return this.game.position.digits[this.#quizCell];
  }

  /**
   * The answer is a turn, so that it is kept until the server has it.
   * @param {Digit} digit
   */
  #answerQuiz(digit) {
    if (this.game.over || this.quizAnswer) return;
    this.turns.send(`${this.game.grid.name(this.#quizCell)}=${signOf(digit)}`);
  }

  /** @param {Digit} digit */
  enter(digit) {
    const open = this.#writable();
    // Cells that see each other cannot all have the digit, so a note is what was meant.
    const clash = open.some((cell) => open.some((other) => this.game.grid.peersFor(cell, digit).has(other)));
    if (clash || (this.game.together && open.length > 1)) {
      this.#toggle(digit, "corner");
    } else if (open.every((cell) => this.game.position.entries[cell] === digit)) {
      if (this.turns.withdraw(open) || this.turns.erasesGuess(open)) return;
      this.turns.take(this.game.grid.moves(open, "=0"));
    } else {
      this.turns.dropGuess(open);
      this.turns.withdraw(open);
      this.turns.take(this.game.grid.moves(open, `=${signOf(digit)}`));
    }
  }

  #writable() {
    return this.game.selection.filter((cell) => !this.game.grid.givens[cell] && !this.game.shared[cell]);
  }

  /**
   * @param {Digit} digit
   * @param {keyof typeof marking} mode
   */
  #toggle(digit, mode) {
    const { add, remove, layer } = marking[mode];
    let cells = this.game.selection;
    // A mark takes the place of a digit only in a cell that is selected alone.
    if (mode !== "colour") {
      cells = cells.length === 1 ? this.#writable() : cells.filter((cell) => !this.game.position.digits[cell]);
      this.turns.withdraw(cells);
    }
    const allHaveIt = cells.every((cell) => this.game.position[layer][cell] & bit(digit));
    this.turns.take(this.game.grid.moves(cells, (allHaveIt ? remove : add) + signOf(digit)));
  }

  /** Erases what is written or, where nothing is, the colours. */
  erase() {
    if (this.turns.withdraw(this.game.selection) || this.turns.erasesGuess(this.game.selection)) return;
    const { entries, notes, candidates, struck, colours, auto } = this.game.position;
    const lists = auto ? struck : candidates;
    const written = this.#writable().filter((cell) => entries[cell] || notes[cell] || lists[cell]);
    const coloured = this.game.selection.filter((cell) => colours[cell]);
    const { grid } = this.game;
    if (written.length && !(this.mode === "colour" && coloured.length)) this.turns.take(grid.moves(written, "=0"));
    else this.turns.take(coloured.map((cell) => `${grid.name(cell)}#-${digitsIn(colours[cell]).join("")}`));
  }

  toggleAuto() {
    this.turns.take(["auto"]);
  }
}
