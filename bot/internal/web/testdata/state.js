// Tests of the page's state, with a server and a time that are made up.
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { cardOf } from "../page/card.js";
import { Client } from "../page/client.js";
import { digitKey } from "../page/input.js";
import { viewOf } from "../page/view.js";
import { clearStorage, line } from "./phone.js";

const blank = Array(16).fill(0);
let client, socket;

function hear(update) {
  socket.onmessage({ data: JSON.stringify(update) });
}

function open(more = {}) {
  client = new Client("", "board.secret", () => {});
  [socket] = line.sockets;
  socket.open();
  const scene = { size: { rows: 4, columns: 4, highest: 4 }, givens: blank };
  hear({ welcome: { format: "alone", round: 0, scene, hintCost: "", now: 0, ...more }, log: { from: 0, turns: [] } });
  return client.game;
}

function enter(game, cell, digit, mode = "digit") {
  game.select([cell]);
  game.pen.write(digit, mode);
}

const waiting = () => [...client.connection.unconfirmed.values()].map(({ moves }) => moves);
const lastSent = () => JSON.parse(socket.up.at(-1));

function pass(seconds) {
  for (let i = 0; i < seconds; i++) mock.timers.tick(1000);
}

beforeEach(() => {
  clearStorage();
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
});

afterEach(() => {
  client.connection.close();
  mock.timers.reset();
});

test("a hint on a silent socket ends in a new one", () => {
  open().asking.seek("hint");
  pass(8);
  assert.equal(client.connection.online, false);
  assert.equal(client.game.asking.asked, undefined);
  assert.ok(line.sockets.size === 1 && !line.sockets.has(socket));
});

test("a server that thinks gets time, but pings add none", () => {
  open().asking.seek("hint");
  hear({});
  pass(34);
  assert.equal(client.connection.online, true);
  pass(2);
  assert.equal(client.connection.online, false);
});

test("the clock counts only the time at the board", () => {
  const game = open({ pauses: true });
  let now = 0;
  const tick = (seconds, inView) => Array.from({ length: seconds }, () => game.tick((now += 1000), inView));
  tick(11, true);
  tick(100, false);
  now += 14 * 3600_000;
  tick(6, true);
  game.setPaused(true);
  assert.deepEqual(lastSent(), { verb: "clock", clock: 15_000 });
  enter(game, 0, 1);
  tick(100, true);
  assert.deepEqual([game.clock.played, waiting()], [15_000, []]);
  cardOf(game).buttons[0].act();
  tick(3600, true);
  assert.ok(game.paused && game.clock.played < 16 * 60_000);
});

test("a pause outlasts a reload", () => {
  open({ pauses: true }).setPaused(true);
  client.save();
  client.connection.close();
  line.sockets.clear();
  assert.equal(open({ pauses: true }).paused, true);
});

test("a daily's clock does not pause", () => {
  const game = open({ pauses: false });
  game.setPaused(true);
  assert.equal(game.paused, false);
});

test("a digit for a shared board can be taken back until it is sent", () => {
  const game = open({ format: "coop", round: 1 });
  enter(game, 1, 2, "corner");
  socket.cut();
  for (const takeBack of [() => game.turns.undo(), () => game.pen.erase(), () => game.pen.write(3)]) {
    enter(game, 0, 3);
    assert.equal(game.position.digits[0], 3);
    takeBack();
    assert.deepEqual([game.position.digits[0], waiting()], [0, ["r1c2^+2"]]);
  }
  enter(game, 0, 3);
  game.pen.write(4);
  assert.deepEqual(waiting(), ["r1c2^+2", "r1c1=4"]);
});

test("Undo after a shared digit leaves the notes", () => {
  const game = open({ format: "coop", round: 1 });
  hear({ log: { from: 0, turns: ["r4c4^+2"] } });
  enter(game, 0, 3);
  hear({ done: lastSent().id, shared: blank.with(0, 3) });
  game.turns.undo();
  assert.deepEqual(waiting(), []);
  assert.match(game.toast.words, /can't be taken back/);
});

test("a turn that waits stays with its round", () => {
  const game = open({ format: "race", round: 1 });
  enter(game, 0, 3);
  hear({ welcome: { ...game.welcome, round: 2 }, log: { from: 0, turns: [] } });
  assert.equal(client.game.position.digits[0], 0);
});

test("Candidates leaves what can be redone", () => {
  const game = open();
  enter(game, 0, 3);
  game.turns.undo();
  game.pen.toggleAuto();
  game.turns.redo();
  assert.ok(game.position.auto && game.position.digits[0] === 3);
});

test("a filled cell is no answer to a drill", () => {
  const game = open({ format: "drill", scene: { size: { rows: 4, columns: 4, highest: 4 }, entries: blank.with(0, 1) } });
  enter(game, 0, 2);
  assert.equal(game.asking.asked, undefined);
  game.pen.arm(2);
  enter(game, 1, 2);
  assert.deepEqual([game.asking.asked, game.pen.armed], ["pick", 0]);
});

test("Shift and the number pad write a note, also as Windows sends them", () => {
  const game = open({ zero: true });
  const press = (code, key, numLock) => digitKey({ code, key, getModifierState: () => numLock }, game);
  assert.deepEqual(press("Numpad3", "PageDown", true), { digit: 3, held: "corner" });
  assert.deepEqual(press("Numpad3", "3", true), { digit: 3, held: "digit" });
  assert.equal(press("Numpad3", "PageDown", false), undefined);
  assert.equal(game.grid.sign(press("Digit0", "0", true).digit), "0");
  assert.equal(press("KeyG", "g", true), undefined);
});

test("Candidates fills in a cell under fog only if it is selected or worked on", () => {
  const game = open({ scene: { size: { rows: 4, columns: 4, highest: 4 }, drawings: [{ fog: [1, 2, 3] }] } });
  game.pen.toggleAuto();
  enter(game, 1, 4, "centre");
  game.select([2]);
  assert.deepEqual(viewOf(game, {}).cells.slice(0, 4).map(({ marks }) => marks.candidates), [0b1111, 0b111, 0b1111, 0]);
});

test("the card of a check has Undo and Erase", () => {
  for (const [label, move] of [["Undo", "undo"], ["Erase", "r1c1=0"]]) {
    const game = open();
    hear({ log: { from: 0, turns: ["r1c1=3"] } });
    game.select([0]);
    hear({ help: { stages: [{ words: "There is a mistake.", scene: {} }], turns: 1 } });
    cardOf(game).buttons.find((button) => button.label === label).act();
    assert.deepEqual([waiting(), cardOf(game)], [[move], undefined]);
    client.connection.close();
    clearStorage();
  }
});

const size = { rows: 4, columns: 4, highest: 4 };

function reloadOffline() {
  client.connection.close();
  client = new Client("", "board.secret", () => {});
  [socket] = line.sockets;
  socket.cut();
  return client.game;
}

test("an answer to a quiz is kept, shown and final, with or without a connection", () => {
  const quiz = { format: "quiz", round: 1, scene: { size, highlights: [{ role: "focus", cells: [6] }] } };
  for (const goOffline of [() => client.game, reloadOffline]) {
    open(quiz);
    const game = goOffline();
    game.pen.press(3);
    game.pen.press(4);
    for (const shown of [game, reloadOffline()]) {
      assert.deepEqual([waiting(), shown.position.digits[6], cardOf(shown).kind], [["r2c3=3"], 3, "result"]);
    }
    client.connection.wake();
    [socket] = line.sockets;
    socket.open();
    assert.equal(JSON.parse(socket.up[1]).moves, "r2c3=3");
    client.connection.close();
    clearStorage();
  }
});

test("a drill has a way out, before and after a miss", () => {
  const game = open({ format: "drill" });
  for (const [label, verb] of [["Nudge", "hint"], ["Show me", "show"]]) {
    cardOf(game).buttons.find((button) => button.label === label).act();
    assert.equal(lastSent().verb, verb);
    hear({ done: lastSent().id, help: { stages: [{ words: "Look.", scene: {} }], turns: 0 } });
  }
});

test("a hint that is paid for names no cost, until a move may have changed that", () => {
  const game = open({ format: "race", round: 1, hintCost: "It costs." });
  hear({ status: { ...game.status, hintPaid: true } });
  game.asking.seek("hint");
  assert.deepEqual([game.asking.offer, lastSent().paid], [undefined, true]);
  hear({ done: lastSent().id });
  enter(game, 0, 1);
  game.asking.seek("hint");
  assert.equal(game.asking.offer, "hint");
});

test("a guess under fog that is taken back before it was sent is never sent", () => {
  const game = open({ format: "race", round: 1, scene: { size, drawings: [{ fog: [2, 3] }] } });
  enter(game, 1, 2);
  socket.cut();
  game.turns.undo();
  const sent = ["r1c2=2", "undo"];
  for (const takeBack of [() => game.turns.undo(), () => game.pen.erase(), () => game.pen.write(3)]) {
    enter(game, 0, 3);
    takeBack();
    assert.deepEqual([game.position.digits[0], waiting()], [0, sent]);
  }
  enter(game, 0, 3);
  game.pen.write(4);
  enter(game, 1, 1);
  assert.deepEqual(waiting(), [...sent, "r1c1=4", "r1c2=1"]);
});
