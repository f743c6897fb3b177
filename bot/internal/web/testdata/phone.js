// What the page's code needs of a browser: its words, a storage, and a socket on a line that a test controls.
import { readFileSync } from "node:fs";
import { learn } from "../page/words.js";

/** What the Go test has sent. */
export const input = JSON.parse(readFileSync(0, "utf8"));
learn(input.words);

class Storage {
  getItem(key) { return this[key] ?? null; }
  setItem(key, value) { this[key] = value; }
  removeItem(key) { delete this[key]; }
}

export function clearStorage() {
  Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true });
}
clearStorage();

const RealSocket = globalThis.WebSocket;

/** While it is slow, nothing passes until it is told to. While it is down, no socket opens. */
export const line = { slow: false, down: false, sockets: new Set(), onEvent() {} };

globalThis.WebSocket = class {
  static OPEN = 1;
  readyState = 0;
  up = [];
  down = [];

  constructor(address) {
    line.sockets.add(this);
    if (line.down) {
      queueMicrotask(() => this.cut());
      return;
    }
    if (!address) return; // The test plays the server.
    this.real = new RealSocket(address);
    this.real.onopen = () => this.open();
    this.real.onclose = () => this.cut();
    this.real.onmessage = ({ data }) => {
      this.down.push(data);
      if (!line.slow) this.deliver();
      line.onEvent();
    };
  }

  open() {
    this.readyState = 1;
    this.onopen?.();
    line.onEvent();
  }

  send(data) {
    this.up.push(data);
    if (!line.slow) this.flush();
  }

  /** Returns what it has sent on. */
  flush() {
    const sent = this.real ? this.up.splice(0) : [];
    for (const data of sent) this.real.send(data);
    return sent;
  }

  deliver(count = Infinity) {
    for (const data of this.down.splice(0, count)) this.onmessage?.({ data });
  }

  close() {
    this.readyState = 3;
    line.sockets.delete(this);
    if (!this.real) return;
    this.real.onopen = this.real.onclose = this.real.onmessage = null;
    this.real.close();
  }

  cut() {
    this.close();
    this.onclose?.();
    line.onEvent();
  }
};

export async function until(isSo) {
  while (!isSo()) await new Promise((resolve) => (line.onEvent = resolve));
}
