// The page's sentences, which the server takes from its catalogue.
import { html, set } from "./dom.js";

/** @type {Record<string, Record<string, string> | undefined>} */
let catalogue = {};

/** @param {typeof catalogue} sentences by their language and key */
export function learn(sentences) {
  catalogue = sentences;
}

export let language = "en";

/** @param {string} tag such as "de-AT" */
export function speak(tag) {
  const base = tag.slice(0, 2).toLowerCase();
  language = base in catalogue ? base : "en";
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word]")) {
    const text = word(element.getAttribute("data-word") ?? "");
    element.replaceChildren(...(element instanceof HTMLDivElement ? paragraphs(text) : [text]));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    set(element, { "aria-label": word(element.getAttribute("data-label") ?? "") });
  }
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function word(key, values = {}) {
  return (catalogue[language]?.[key] ?? key).replace(/\{(\w+)\}/g, (_, /** @type {string} */ name) => String(values[name]));
}

/**
 * Sets the bot's own words, which have the chat's markup.
 * @param {string} text
 * @returns {HTMLElement[]}
 */
export function paragraphs(text) {
  return text.split(/```\n?/).flatMap(/** @returns {HTMLElement[]} */ (block, i) => {
    if (i % 2) return [html("pre", {}, block)];
    return block.split("\n").filter(Boolean).map((line) => {
      const small = line.startsWith("-# ");
      return html("p", { class: small ? "small" : undefined }, ...spans(small ? line.slice(3) : line));
    });
  });
}

/** @param {string} line */
function spans(line) {
  return line.split(/(\*\*.+?\*\*|`.+?`)/).map((span, i) => {
    if (i % 2 === 0) return span;
    return span.startsWith("`") ? html("code", {}, span.slice(1, -1)) : html("strong", {}, span.slice(2, -2));
  });
}

/** @param {import("./types").Millis} time */
export function stopwatch(time) {
  const seconds = Math.floor(Math.max(0, time) / 1000);
  const two = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}
