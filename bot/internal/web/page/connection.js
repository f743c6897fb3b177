// The socket, and the turns that the server has not confirmed. They are kept in the browser, and sent again
// after each lost connection. Their ids make the server take each only once.
/** @import { Cell, Question, Request, Update } from "./types" */
import { keep, kept } from "./storage.js";
import { language } from "./words.js";

const pingEvery = 20_000;
const patience = 6_000;
const helpPatience = 35_000;
const keptFor = 7 * 24 * 3600_000;

let lastStamp = 0;

/** Ids begin with the time, so that they sort in the order of their turns. */
function newID() {
  lastStamp = Math.max(lastStamp + 1, Date.now());
  return `${lastStamp.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;
  #ended = false;
  /** Whether the server has welcomed this socket. */
  online = false;
  /** The id of the question that waits for its answer. */
  asking = "";

  /**
   * @param {string} token
   * @param {(update: Update) => void} onUpdate also gets an empty update when the connection is lost
   */
  constructor(token, onUpdate) {
    this.token = token;
    this.onUpdate = onUpdate;
    // All links to one board begin the same way, so a new link finds the turns of an old one.
    this.shelf = `turn:${token.split(".")[0]}:`;
    for (const key of kept("turn:").keys()) {
      if (parseInt(key.split(":")[1], 36) < Date.now() - keptFor) keep(`turn:${key}`, null);
    }
    this.unconfirmed = kept(this.shelf);
    setInterval(() => this.#send({ verb: "ping" }), pingEvery);
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#send({ verb: "ping" }));
    document.addEventListener("visibilitychange", () => this.#wake());
    this.#open();
  }

  /** @param {string} moves */
  turn(moves) {
    const id = newID();
    this.unconfirmed.set(id, moves);
    keep(this.shelf + id, moves);
    this.#send({ verb: "turn", id, moves });
  }

  /** @param {Question} question */
  ask(question) {
    this.asking = newID();
    this.#send({ ...question, id: this.asking });
  }

  /** @param {Cell[]} cells */
  point(cells) {
    this.#send({ verb: "point", cells });
  }

  #wake() {
    if (document.hidden) return;
    if (this.#socket) this.#send({ verb: "ping" });
    else this.#open();
  }

  #open() {
    clearTimeout(this.#retry);
    if (this.#ended) return;
    const address = new URL(`socket?language=${language}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => {
      this.#send({ verb: "hello", token: this.token });
      for (const [id, moves] of this.unconfirmed) this.#send({ verb: "turn", id, moves });
      this.#send({ verb: "sync" });
    };
    socket.onmessage = (/** @type {MessageEvent<string>} */ event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#expectAnswer();
  }

  /** @param {Request} request */
  #send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    if (request.verb !== "point") this.#expectAnswer();
  }

  /** When a phone loses its signal, the socket stays open but nothing arrives. */
  #expectAnswer() {
    const wait = this.asking ? helpPatience : patience * (1 + Math.min(this.#failures, 3)) + 60 * this.unconfirmed.size;
    if (this.asking) this.#relax();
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
    if (update.done && this.unconfirmed.has(update.done)) this.#confirmUpTo(update.done);
    if (update.refused) this.#ended = true;
    if (this.asking || this.unconfirmed.size) this.#expectAnswer();
    this.onUpdate(update);
  }

  /** @param {string} last */
  #confirmUpTo(last) {
    for (const id of this.unconfirmed.keys()) {
      this.unconfirmed.delete(id);
      keep(this.shelf + id, null);
      if (id === last) return;
    }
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
