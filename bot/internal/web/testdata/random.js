// Plays random sequences with the page's own code against the server of ../random_test.go.
import assert from "node:assert/strict";
import { cardOf } from "../page/card.js";
import { Client } from "../page/client.js";
import { bit, zero } from "../page/grid.js";
import { viewOf } from "../page/view.js";
import { clearStorage, input, line, until } from "./phone.js";

const settings = { peers: true, same: true, clashes: true };
const actionsEach = 30;
const seen = { actions: 0, hints: 0, removals: 0, checks: 0, mistakes: 0, overtaken: 0, restored: 0, solved: 0 };

/** A linear congruential generator, of which only the high bits are used. */
function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (count) => {
    state = Math.imul(state, 1664525) + 1013904223;
    return Math.floor(((state >>> 0) / 2 ** 32) * count);
  };
}

/** Finds the mistakes of a board from the answer alone. */
function mistakesOf({ position, grid }, { answer, plain }) {
  const right = (cell) => answer[cell] || zero, { digits, candidates, struck, auto } = position;
  const wrong = grid.cells.filter((cell) => digits[cell] && digits[cell] !== right(cell));
  if (wrong.length && !plain) return wrong;
  const blocked = (cell) => wrong.some((other) => grid.peers[cell].has(other) && digits[other] === answer[cell]);
  const lacks = (cell) => (auto ? struck[cell] & bit(right(cell)) : candidates[cell] && !(candidates[cell] & bit(right(cell))));
  return grid.cells.filter((cell) => wrong.includes(cell) || (!digits[cell] && answer[cell] && lacks(cell) && !blocked(cell)));
}

function checkHelp(game, deal, view) {
  const { position } = game, { help } = game.asking, mistakes = mistakesOf(game, deal);
  if (!help.digit) {
    const marked = help.stages.at(-1).scene.highlights?.find(({ role }) => role === "wrong")?.cells ?? [];
    assert.deepEqual(marked, mistakes, "the mistakes that are shown");
    assert.equal(/No mistakes|full and correct/.test(help.stages[0].words), !mistakes.length, help.stages[0].words);
    seen[mistakes.length ? "mistakes" : "checks"]++;
    return;
  }
  seen.hints++;
  assert.equal(help.digit.digit, deal.answer[help.digit.cell], "the hint's digit");
  assert.notEqual(position.digits[help.digit.cell], help.digit.digit, "the hint's digit is there already");
  const coming = help.stages.slice(help.at).find(({ remove }) => remove)?.remove;
  for (const { cell, digit } of coming ?? []) assert.notEqual(digit, deal.answer[cell], "a removal");
  if (game.together) return;
  assert.deepEqual(mistakes, [], "a hint over mistakes");
  if (coming && help.at === help.first) {
    assert.ok(coming.some(({ cell, digit }) => position.allowed[cell] & bit(digit)), "the step is done already");
  }
  for (const { cell, marks } of view.cells) {
    if (position.auto) assert.equal(marks.candidates & position.struck[cell], 0, "a struck candidate is drawn");
  }
}

class Sequence {
  /** The turns that the first player has made, and what their board showed after so many of them. */
  turns = [];
  shown = [];
  trace = [];

  constructor(deal, random) {
    this.deal = deal;
    this.random = random;
    this.clients = deal.tokens.map((token) => this.#load(token));
  }

  #load(token) {
    const client = new Client(input.socket, token, () => line.onEvent()), { connection } = client;
    const send = connection.turn.bind(connection);
    connection.turn = (turn) => {
      this.turns.push(turn.moves);
      send(turn);
    };
    return client;
  }

  #oneOf(list) {
    return list[this.random(list.length)];
  }

  async settle() {
    line.slow = line.down = false;
    for (const socket of line.sockets) {
      socket.flush();
      socket.deliver();
    }
    for (const { connection } of this.clients) if (!connection.online) connection.wake();
    await until(() => this.clients.every(({ connection: c }) => c.online && !c.asking && !c.unconfirmed.size));
  }

  #write(game, mode, cell, digit) {
    game.pen.setMode(mode);
    if (game.pen.armed) game.pen.arm(0);
    game.select([cell]);
    game.pen.press(digit);
  }

  #actions(client) {
    const { game } = client, { grid, position } = game;
    const open = grid.cells.filter((cell) => !position.digits[cell]);
    const cell = this.#oneOf(open.length ? open : grid.cells), digit = this.#oneOf(grid.digits);
    const pressOnCard = (label) => cardOf(game)?.buttons.find((button) => button.label === label)?.act();
    const followHint = async () => {
      game.asking.seek("hint");
      if (game.asking.offer) game.asking.seek("hint");
      await this.settle();
      const step = game.asking.help?.stages.findIndex(({ remove }, i) => remove && i >= game.asking.help.at) ?? -1;
      if (step < 0 || game.over) return;
      game.asking.turnTo(step);
      this.check(client);
      const { remove } = game.asking.stage;
      pressOnCard("Remove");
      assert.ok(game.asking.help, "the hint ends with its own removals");
      if (!game.together) assert.ok(remove.every((c) => !(game.position.allowed[c.cell] & bit(c.digit))), "they stay");
      if (!game.together) assert.deepEqual(mistakesOf(game, this.deal), [], "a hint's removals strike a true digit");
      seen.removals++;
    };
    return [
      [4, "right digit", () => this.#write(game, "digit", cell, this.deal.answer[cell] || zero)],
      [1, "any digit", () => this.#write(game, "digit", this.#oneOf(grid.cells), digit)],
      [3, "mark", () => this.#write(game, this.#oneOf(["corner", "centre", "centre", "colour"]), cell, digit)],
      [1, "drag", () => (game.select([...new Set([cell, this.#oneOf(grid.cells)])]), game.pen.write(digit))],
      [1, "erase", () => game.pen.erase()],
      [3, "undo", () => game.turns.undo()],
      [1, "redo", () => game.turns.redo()],
      [1, "candidates", () => game.pen.toggleAuto()],
      [2, "hint", () => game.asking.seek("hint")],
      [2, "follow a hint", followHint],
      [3, "check", () => game.asking.seek("check")],
      [3, "card", () => this.#oneOf(cardOf(game)?.buttons ?? [])?.act()],
      [2, "slow", () => (line.slow = true)],
      [1, "trickle", () => this.#trickle()],
      [1, "cut", () => this.#cut()],
      [1, "reload", () => this.#reload(client)],
      [6, "settle", () => this.settle()],
    ];
  }

  /** The server gets all that waits, and the page only its first answer. */
  async #trickle() {
    line.slow = true;
    for (const socket of line.sockets) {
      const answered = socket.flush().some((data) => /"verb":"(sync|turn|hint|check)"/.test(data));
      if (answered) await until(() => socket.down.length || socket.readyState !== 1);
      socket.deliver(1);
    }
  }

  #cut() {
    line.down = true;
    for (const socket of line.sockets) {
      if (this.random(2)) socket.flush();
      socket.cut();
    }
  }

  async #reload(client) {
    const at = this.clients.indexOf(client);
    if (this.random(2)) this.#cut();
    client.connection.close();
    line.slow = false;
    this.clients[at] = this.#load(client.connection.token);
    await until(() => this.clients[at].game);
    if (line.down) seen.restored++;
  }

  async act() {
    const client = this.#oneOf(this.clients), actions = this.#actions(client);
    const [, name, run] = this.#oneOf(actions.flatMap((action) => Array(action[0]).fill(action)));
    this.trace.push(name);
    await run();
    seen.actions++;
    for (const each of this.clients) this.check(each);
  }

  check({ game }) {
    const view = viewOf(game, settings), { position } = game;
    const digits = view.cells.map(({ digit }) => digit);
    if (game.toast.words.includes("in the meantime")) seen.overtaken++;
    game.toast.words = "";
    if (game.asking.help) checkHelp(game, this.deal, view);
    game.shared.forEach((digit, cell) => digit && assert.equal(digits[cell], digit, "a shared digit is hidden"));
    if (game.together || game.over) return;
    this.shown.push({ turns: this.turns.length, digits, candidates: position.candidates, notes: position.notes });
  }

  get over() {
    return this.clients.some(({ game }) => game.over);
  }
}

async function play(seed) {
  clearStorage();
  const deal = await (await fetch(`${input.referee}/deal?seed=${seed}`)).json();
  const sequence = new Sequence(deal, randomFrom(seed));
  try {
    await sequence.settle();
    for (let i = 0; i < actionsEach && !sequence.over; i++) await sequence.act();
    await sequence.settle();
    const body = JSON.stringify({ turns: sequence.turns, shown: sequence.shown });
    // A digit that was taken back too late may still be on its way to a shared board.
    for (let agreed = false; !agreed;) {
      const { fault, shared } = await (await fetch(`${input.referee}/judge`, { method: "POST", body })).json();
      assert.equal(fault, "");
      agreed = !shared || sequence.clients.every(({ game }) => game.position.digits.join() === shared.join());
    }
    if (sequence.over) seen.solved++;
  } catch (error) {
    console.error(`sequence ${seed}: ${sequence.trace.join(", ")}\nturns: ${sequence.turns.join(", ")}`);
    throw error;
  }
  for (const { connection } of sequence.clients) connection.close();
}

for (let seed = input.first; seed < input.first + input.sequences; seed++) {
  const stuck = setTimeout(() => assert.fail(`sequence ${seed} never ends`), 120_000);
  await play(seed);
  clearTimeout(stuck);
}
console.log(JSON.stringify(seen));
