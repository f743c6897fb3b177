// The socket, and the turns that the server has not confirmed. They are kept in the browser, and sent again
// after each lost connection. Their ids make the server take each only once.
/** @import { Question, Request, Turn, Update } from "./types" */
import { keep, kept, keptFor } from "./storage.js";

const pingEvery = 20_000;
const patience = 6_000;
const helpPatience = 35_000;

let lastStamp = 0;

/** Ids begin with the time, so that they sort in the order of their turns. */
function newID() {
  lastStamp = Math.max(lastStamp + 1, Date.now());
  return `${lastStamp.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

/** @param {string} id */
const stampOf = (id) => parseInt(id, 36);

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;
  #pinging = 0;
  #ended = false;
  /** Whether the server has welcomed this socket. */
  online = false;
  /** The id of the question that waits for its answer. */
  asking = "";
  /** @type {Map<string, Turn>} by their ids, in order */
  unconfirmed = new Map();
  /** @type {Set<string>} the ids of those that have surely not left this page */
  unsent = new Set();

  /**
   * @param {string} address
   * @param {string} token
   * @param {(update: Update) => void} onUpdate also gets an empty update when the connection is lost
   */
  constructor(address, token, onUpdate) {
    this.address = address;
    this.token = token;
    this.onUpdate = onUpdate;
    // All links to one board begin the same way, so a new link finds what an old one has kept.
    this.board = token.split(".")[0];
    for (const key of kept("turn:").keys()) {
      if (stampOf(key.split(":")[1]) < Date.now() - keptFor) keep(`turn:${key}`, null);
    }
    for (const [id, text] of kept(this.#keyOf(""))) {
      const [moves, round = 0, clock = 0] = text.split("|");
      this.unconfirmed.set(id, { moves, round: Number(round), clock: Number(clock) });
      lastStamp = Math.max(lastStamp, stampOf(id));
    }
    this.#pinging = setInterval(() => this.send({ verb: "ping" }), pingEvery);
    this.#open();
  }

  /** @param {string} id */
  #keyOf(id) {
    return `turn:${this.board}:${id}`;
  }

  /** @param {Turn} turn */
  turn(turn) {
    const id = newID();
    this.unconfirmed.set(id, turn);
    keep(this.#keyOf(id), [turn.moves, turn.round, turn.clock].join("|"));
    if (this.#socket?.readyState !== WebSocket.OPEN) this.unsent.add(id);
    this.send({ verb: "turn", id, ...turn });
  }

  /**
   * Stops sending a turn. If the server has it already, it counts all the same.
   * @param {string} id
   */
  forget(id) {
    this.unconfirmed.delete(id);
    keep(this.#keyOf(id), null);
  }

  /**
   * @param {Question} question
   * @param {number} round
   */
  ask(question, round) {
    this.asking = newID();
    this.send({ ...question, id: this.asking, round });
  }

  /** Finds out at once whether there is a connection. */
  wake() {
    if (this.#socket) this.send({ verb: "ping" });
    else this.#open();
  }

  close() {
    this.#ended = true;
    clearTimeout(this.#retry);
    clearInterval(this.#pinging);
    this.#drop();
  }

  #open() {
    clearTimeout(this.#retry);
    if (this.#ended) return;
    const socket = (this.#socket = new WebSocket(this.address));
    socket.onopen = () => {
      this.send({ verb: "hello", token: this.token });
      for (const [id, turn] of this.unconfirmed) this.send({ verb: "turn", id, ...turn });
      this.unsent.clear();
      this.send({ verb: "sync" });
    };
    socket.onmessage = (/** @type {MessageEvent<string>} */ event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#expectAnswer();
  }

  /**
   * Sends a request once, if there is a connection.
   * @param {Request} request
   */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    if (request.verb !== "point") this.#expectAnswer();
  }

  /** When a phone loses its signal, the socket stays open but nothing arrives. Only a message ends the wait. */
  #expectAnswer(wait = patience * (1 + Math.min(this.#failures, 3)) + 60 * this.unconfirmed.size) {
    this.#watchdog ||= setTimeout(() => this.#drop(), wait);
  }

  #relax() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** @param {Update} update */
  #receive(update) {
    this.#relax();
    if (update.welcome) {
      this.online = true;
      this.#failures = 0;
    }
    if (update.done === this.asking) this.asking = "";
    for (const id of this.unconfirmed.keys()) {
      if (update.done && stampOf(id) <= stampOf(update.done)) this.forget(id);
    }
    if (update.refused) this.#ended = true;
    // The server says at once that it has a question, and may then think for a while.
    if (this.asking) this.#expectAnswer(helpPatience);
    else if (this.unconfirmed.size) this.#expectAnswer();
    this.onUpdate(update);
  }

  #drop() {
    this.#relax();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.online = false;
    this.asking = "";
    if (this.#ended) return;
    this.#retry = setTimeout(() => this.#open(), Math.min(250 * 2 ** this.#failures++, 4000) * (0.5 + Math.random()));
    this.onUpdate({});
  }
}
