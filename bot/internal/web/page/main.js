// Finds out whose board this is, and connects it.
import { Refusal, inDiscord, signIn } from "./activity.js";
import { Client } from "./client.js";
import { part } from "./dom.js";
import { Screen, showGate } from "./screen.js";
import { language, learn, speak, word } from "./words.js";

/** @param {string} token */
function connect(token) {
  const address = new URL(`socket?language=${language}`, location.href).href.replace("http", "ws");
  const client = new Client(address, token, () => {
    const hash = `#${client.connection.token}`;
    if (!inDiscord && location.hash !== hash) history.replaceState(null, "", hash);
    screen.paint();
  });
  const screen = new Screen(client);
  const leave = () => {
    client.game?.tellClock();
    client.save();
  };
  addEventListener("online", () => client.connection.wake());
  addEventListener("offline", () => client.connection.wake());
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : client.connection.wake()));
}

/** Lets the page load without a network. Where the browser does not allow that, it works all the same. */
function installWorker() {
  const policy = window.trustedTypes?.createPolicy("worker", { createScriptURL: () => "worker.js" });
  navigator.serviceWorker?.register(policy?.createScriptURL("") ?? "worker.js").catch(() => {});
}

learn(JSON.parse(part("words").textContent ?? "{}"));
speak(navigator.language);
addEventListener("hashchange", () => location.reload());
if (inDiscord) {
  showGate(word("signing-in"));
  signIn().then(connect, (/** @type {Error} */ error) => {
    showGate(error instanceof Refusal ? error.message : word("no-activity"));
  });
} else if (location.hash.length > 1) {
  connect(location.hash.slice(1));
  installWorker();
} else {
  showGate(word("no-link"));
}
