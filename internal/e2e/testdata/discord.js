// A strict stand-in for Discord's window around an Activity. Its query says which page to hold, and
// what the stand-in for the API expects. It keeps all that the page has sent in window.heard.
const query = new URLSearchParams(location.search);
const frame = document.querySelector("iframe");
const application = query.get("application");
let greeted = false;
window.heard = [];

const commands = {
  AUTHORIZE: (args) =>
    args.client_id === application && args.response_type === "code" && args.scope.join() === "identify" && { code: query.get("code") },
  AUTHENTICATE: (args) =>
    typeof args.access_token === "string" && {
      access_token: args.access_token,
      user: { id: "1", username: "ada", discriminator: "0", public_flags: 0 },
      scopes: ["identify"],
      expires: "2100-01-01T00:00:00Z",
      application: { id: application, name: "sudokubot", description: "" },
    },
};

addEventListener("message", ({ source, data: [opcode, payload] }) => {
  if (source !== frame.contentWindow) return;
  const answer = (code, body) => source.postMessage([code, body], location.origin);
  window.heard.push([opcode, payload]);
  if (opcode === 0 && payload.v === 1 && payload.encoding === "json" && payload.client_id === application && payload.frame_id === "the-frame") {
    greeted = true;
    answer(3, { frame_id: "the-frame", platform: "mobile" });
    answer(1, { cmd: "DISPATCH", evt: "READY", nonce: null, data: { v: 1, config: { api_endpoint: "", environment: "test" } } });
  } else if (opcode === 1 && greeted && /^[0-9a-f-]{36}$/.test(payload.nonce)) {
    const data = commands[payload.cmd]?.(payload.args);
    answer(1, { cmd: payload.cmd, nonce: payload.nonce, evt: data ? null : "ERROR", data: data || { code: 4002, message: "refused" } });
  } else {
    answer(2, { code: 4000, message: "not what Discord expects" });
  }
});

frame.src = `${query.get("page")}?frame_id=the-frame&instance_id=${query.get("instance")}&platform=mobile`;
