// The rules, the player's settings, and how to play.
/** @import { Settings, Welcome } from "./types" */
import { inDiscord } from "./activity.js";
import { find, part, set } from "./dom.js";
import { keep, kept } from "./storage.js";

// Chromium sends no event for a change that a script has already read, so only the event reads it.
const systemTheme = matchMedia("(prefers-color-scheme: dark)");
let systemIsDark = systemTheme.matches;
const chosen = kept("setting:");

/** @returns {Settings} */
export function settings() {
  const on = (/** @type {keyof Settings} */ name, usually = true) => (chosen.get(name) ?? String(usually)) === "true";
  return { dark: on("dark", systemIsDark), peers: on("peers"), same: on("same"), clashes: on("clashes"), clock: on("clock") };
}

function applyTheme() {
  set(document.documentElement, { "data-theme": settings().dark ? "dark" : "light" });
  set(find("meta[name=theme-color]", HTMLMetaElement), { content: getComputedStyle(document.documentElement).backgroundColor });
}
applyTheme();
systemTheme.addEventListener("change", ({ matches }) => {
  systemIsDark = matches;
  applyTheme();
});

/**
 * @param {Welcome} welcome
 * @param {() => void} onChange
 */
export function setUpMenu({ rules, usual, notice, elsewhere }, onChange) {
  const menu = find("#menu", HTMLDialogElement);
  const switchOf = (/** @type {string} */ name) => find(`#menu [name=${name}]`, HTMLInputElement);
  part("rules").textContent = [usual, rules, notice].filter(Boolean).join("\n");
  // Inside Discord a link cannot open a window. There the game's message has the button.
  set(part("elsewhere"), { href: elsewhere, hidden: !elsewhere || inDiscord || undefined });
  part("rules-line").textContent = rules || notice;
  part("rules-line").hidden = !notice && !rules;
  part("menu-open").onclick = part("rules-line").onclick = () => {
    for (const [name, on] of Object.entries(settings())) switchOf(name).checked = on;
    menu.showModal();
  };
  menu.onclick = ({ clientX: x, clientY: y, target }) => {
    const { left, right, top, bottom } = menu.getBoundingClientRect();
    if (target === menu && (x < left || x > right || y < top || y > bottom)) menu.close();
  };
  for (const name of Object.keys(settings())) {
    switchOf(name).onchange = () => {
      chosen.set(name, String(switchOf(name).checked));
      keep(`setting:${name}`, String(switchOf(name).checked));
      applyTheme();
      onChange();
    };
  }
}
