// What the player asks of the server, and the hint or check that comes of it.
/** @import { Game } from "./game.js" */
/** @import { Help, Question, Update } from "./types" */
import { OpenHelp } from "./help.js";
import { Position } from "./position.js";
import { word } from "./words.js";

export class Asking {
  /** @type {OpenHelp | undefined} */
  help;
  /** @type {"hint" | "check" | undefined} what waits for the player to accept its cost */
  offer;
  /** @type {Question["verb"] | undefined} */
  asked;
  sharedResult = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  get stage() {
    return this.help?.shown && !this.game.paused ? this.help.stages[this.help.at] : undefined;
  }

  /** @param {Update} update */
  receive(update) {
    if (update.help) this.#open(update.help);
    if (this.asked && !this.game.connection.asking) this.#answered(update);
  }

  /** @param {Update} update */
  #answered({ done, failed }) {
    if (!done) this.#sayOffline();
    this.sharedResult ||= this.asked === "share" && Boolean(done) && !failed;
    this.asked = undefined;
  }

  /** @param {Help} help */
  #open(help) {
    const { format } = this.game.welcome;
    const basis = format === "alone" ? new Position(this.game.grid, this.game.log.slice(0, help.turns)) : undefined;
    this.help = new OpenHelp(help, this.asked === "hint", basis);
    // A race also lists the digits that were paid for and entered.
    if (format === "race" && !this.help.holdsFor(this.game.position)) this.help.digit = undefined;
    this.keepHelpTrue();
    if (!this.help) this.game.say(word("moved-on"));
  }

  keepHelpTrue() {
    if (this.help?.holdsFor(this.game.position)) this.help.follow(this.game.position);
    else this.help = undefined;
  }

  #sayOffline() {
    this.game.say(this.game.picks ? word("ask-again") : word("needs-network"));
  }

  /** @param {"hint" | "check"} kind */
  offers(kind) {
    const { format, hintCost } = this.game.welcome;
    return format === "alone" || (kind === "hint" && hintCost !== "");
  }

  /** @param {"hint" | "check"} kind */
  cost(kind) {
    return kind === "hint" ? this.game.welcome.hintCost : this.game.welcome.checkCost;
  }

  /**
   * A hint that is still true comes back. What costs points is offered first, unless it is paid for.
   * @param {"hint" | "check"} kind
   */
  seek(kind) {
    if (this.game.over || this.game.paused || !this.offers(kind)) return;
    const paid = Boolean(this.game.status.hintPaid) && !this.game.turns.waiting().length;
    if (kind === "hint" && this.help?.isHint) {
      this.help.shown = true;
    } else if (this.cost(kind) && !paid && this.offer !== kind) {
      this.offer = kind;
    } else {
      this.offer = undefined;
      this.ask({ verb: kind, paid });
    }
    this.game.changed();
  }

  /** @param {number} stage */
  turnTo(stage) {
    if (this.help) this.help.at = Math.max(this.help.first, Math.min(stage, this.help.stages.length - 1));
    this.game.clock.touch();
    this.game.changed();
  }

  applyHint() {
    if (this.help) this.game.turns.take(this.help.removals(this.game.position));
  }

  enterHint() {
    const given = this.help?.digit;
    if (!given) return;
    this.game.select([given.cell]);
    this.game.pen.enter(given.digit);
  }

  closeCard() {
    this.offer = undefined;
    if (this.help) this.help.shown = false;
    this.game.changed();
  }

  share() {
    this.ask({ verb: "share" });
  }

  /** Asks where to look in a drill. */
  nudge() {
    this.ask({ verb: "hint" });
  }

  /** Ends a drill with its answer. */
  giveUp() {
    this.ask({ verb: "show" });
  }

  /** Asks for another game or drill of the same kind. */
  next() {
    this.ask({ verb: "next" });
  }

  /** @param {Question} question */
  ask(question) {
    if (!this.game.connection.online) {
      this.#sayOffline();
    } else if (!this.asked) {
      this.asked = question.verb;
      this.game.connection.ask(question, this.game.welcome.round);
    }
    this.game.changed();
  }
}
