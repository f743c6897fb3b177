// Signs in inside Discord, whose window holds this page in a frame and talks to it in messages.
import { language, word } from "./words.js";

const handshake = 0, frame = 1, close = 2;
const discordOrigin = /^https:\/\/((ptb|canary)\.)?discord(app)?\.com$/;

/**
 * @typedef {object} Frame
 * @property {string} [evt]
 * @property {string | null} [nonce]
 * @property {{ code?: string }} [data]
 */

/** Its message is for the player. */
export class Refusal extends Error {}

const query = new URLSearchParams(location.search);

export const inDiscord = query.has("frame_id") && query.has("instance_id");

/**
 * Posts a message to Discord, and waits for the frame that answers it.
 * @param {[number, object]} message
 * @param {(frame: Frame) => boolean} answers
 * @returns {Promise<Frame>}
 */
function exchange(message, answers) {
  return new Promise((resolve, reject) => {
    const listen = (/** @type {MessageEvent<[number, Frame | null]>} */ { origin, data }) => {
      // The apps for phones have the origin "null".
      if (!(origin === location.origin || origin === "null" || discordOrigin.test(origin)) || !Array.isArray(data)) return;
      const [opcode, payload] = data;
      if (!payload || !(opcode === close || (opcode === frame && answers(payload)))) return;
      removeEventListener("message", listen);
      if (opcode === close || payload.evt === "ERROR") reject(new Refusal(word("not-allowed")));
      else resolve(payload);
    };
    addEventListener("message", listen);
    discordWindow().postMessage(message, document.referrer || "*");
  });
}

/** @returns {Window} */
function discordWindow() {
  try {
    return parent.opener ?? parent;
  } catch {
    return parent;
  }
}

/**
 * @param {"AUTHORIZE" | "AUTHENTICATE"} cmd
 * @param {object} args
 */
function command(cmd, args) {
  const nonce = crypto.randomUUID();
  return exchange([frame, { cmd, args, nonce }], (answer) => answer.nonce === nonce);
}

/** Returns the token of the player's board. */
export async function signIn() {
  const asked = await fetch("activity");
  if (!asked.ok) throw new Refusal(word("no-activity"));
  /** @type {{ id: string }} */
  const { id } = await asked.json();
  await exchange([handshake, { v: 1, encoding: "json", client_id: id, frame_id: query.get("frame_id") }], ({ evt }) => evt === "READY");
  const { data } = await command("AUTHORIZE", { client_id: id, response_type: "code", state: "", prompt: "none", scope: ["identify"] });
  const answer = await fetch("activity", {
    method: "POST", headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ code: data?.code, instance: query.get("instance_id"), language }),
  });
  /** @type {{ token: string, accessToken: string, refused?: string }} */
  const { token, accessToken, refused } = await answer.json();
  if (refused) throw new Refusal(refused);
  await command("AUTHENTICATE", { access_token: accessToken });
  return token;
}
