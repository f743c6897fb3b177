// Signs in as the board does, but with Discord's own SDK.
import { DiscordSDK } from "/sdk/index.mjs";

const { id } = await (await fetch("/activity")).json();
const sdk = new DiscordSDK(id, { disableConsoleLogOverride: true });
await sdk.ready();
const { code } = await sdk.commands.authorize({ client_id: id, response_type: "code", state: "", prompt: "none", scope: ["identify"] });
const answer = await fetch("/activity", { method: "POST", body: JSON.stringify({ code, instance: sdk.instanceId }) });
const { user } = await sdk.commands.authenticate({ access_token: (await answer.json()).accessToken });
parent.signedIn = user.username;
