import { once } from "node:events";
import { get } from "node:http";
import { REST, Routes } from "discord.js";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { button, command, openSandbox, row, withBot } from "./toy-bot.ts";

/** A bot that answers nothing, so that the test can make each request by hand. */
async function byHand(options = {}) {
  const { sandbox, ana, client } = await withBot(() => {}, undefined, options);
  async function call(method, path, body = undefined) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${sandbox.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) });
    return response.ok ? response.status : `${response.status} ${(await response.json()).code}`;
  }
  async function interact() {
    const outcome = ana.command("go").catch((error) => error);
    const [{ id, token, applicationId }] = await once(client, "interactionCreate");
    const webhook = `/webhooks/${applicationId}/${token}`;
    return {
      outcome,
      callback: (type, data = undefined) => call("POST", `/interactions/${id}/${token}/callback`, { type, data }),
      followUp: (body) => call("POST", webhook, body),
      original: (method, body = undefined) => call(method, `${webhook}/messages/%40original`, body),
    };
  }
  return { sandbox, ana, client, interact };
}

const hi = { content: "hi" };

test("a token takes one callback, and edits only after it and until it expires", async () => {
  const { sandbox, interact } = await byHand();
  const { callback, original } = await interact();
  expect(await original("PATCH", hi)).toBe("404 10015");
  expect(await callback(7, hi)).toBe("400 50035");
  expect(await callback(4, {})).toBe("400 50006");
  expect(await callback(4, { embeds: [{ image: { url: "attachment://none.png" } }] })).toBe("400 50035");
  expect(await callback(4, hi)).toBe(204);
  expect(await callback(4, hi)).toBe("400 40060");
  expect(await original("PATCH", hi)).toBe(200);
  expect(await original("DELETE")).toBe(204);
  expect(await original("GET")).toBe("404 10008");
  sandbox.faults.expireTokens();
  expect(await original("PATCH", hi)).toBe("401 50027");
  expect(sandbox.refusals.map(({ code }) => code)).toEqual([10015, 50035, 50006, 50035, 40060, 10008, 50027]);
});

test("a late callback is refused, and the user is told that no answer came", async () => {
  const { interact } = await byHand({ responseWindowMs: 0 });
  const { callback, outcome } = await interact();
  expect((await outcome).message).toContain("did not respond");
  expect(await callback(4, hi)).toBe("404 10062");
});

test("a follow-up fills a public placeholder, and is private only once that is deleted", async () => {
  const { interact } = await byHand();
  for (const deleted of [false, true]) {
    const { callback, original, followUp, outcome } = await interact();
    await callback(5);
    if (deleted) await original("DELETE");
    await followUp({ ...hi, flags: 64 });
    expect(await outcome).toMatchObject({ text: "hi", ephemeral: deleted });
  }
});

test("a file past 10 MiB is refused", async () => {
  const { ana } = await withBot((i) => i.reply({ files: [Buffer.alloc(10 * 1024 * 1024 + 1)] }));
  await expect(ana.command("go")).rejects.toMatchObject({ status: 413, code: 40005 });
});

test("injected failures hit only matching requests, and are not refusals", async () => {
  const { sandbox, ana, interact } = await byHand();
  sandbox.faults.failNext({ status: 500, count: 2, match: /callback/ });
  sandbox.faults.failNext({ status: 429, match: /^POST \/channels/ });
  const { callback, outcome } = await interact();
  expect([await callback(4, hi), await callback(4, hi), await callback(4, hi)]).toEqual(["500 0", "500 0", 204]);
  expect((await outcome).text).toBe("hi");

  const rest = new REST({ api: sandbox.apiUrl }).setToken(sandbox.token);
  const statuses = [];
  rest.on("response", (_, response) => statuses.push(response.status));
  await rest.post(Routes.channelMessages(ana.channelId), { body: hi });
  expect(statuses).toEqual([429, 200]);
  expect(sandbox.posts()).toMatchObject([{ text: "hi" }]);
  expect(sandbox.refusals).toEqual([]);
});

test("a DM whose answer was lost is not repeated when it has a nonce; closed DMs refuse", async () => {
  const { sandbox, ana, client } = await byHand();
  sandbox.faults.failNext({ status: 500, applied: true, match: /messages$/ });
  await client.users.send(ana.id, { ...hi, nonce: "n1", enforceNonce: true });
  expect(ana.dms).toHaveLength(1);
  sandbox.faults.closeDms(ana);
  await expect(client.users.send(ana.id, hi)).rejects.toMatchObject({ status: 403, code: 50007 });
  sandbox.faults.openDms(ana);
  await client.users.send(ana.id, hi);
  expect(ana.dms).toHaveLength(2);
});

test("without history, replies and their buttons work, and nothing is kept", async () => {
  const handle = (i) => (i.isButton() ? i.update("clicked") : i.reply({ components: [row(button("A"))] }));
  const { ana, client } = await withBot(handle, undefined, { history: false });
  expect((await ana.click(await ana.command("go"), "A")).text).toBe("clicked");
  await client.users.send(ana.id, hi);
  expect(ana.dms).toEqual([]);
});

test("commands keep their ids, and come with translations only on request; a wrong token gets 401", async () => {
  const sandbox = await openSandbox();
  const rest = new REST({ api: sandbox.apiUrl }).setToken(sandbox.token);
  const route = Routes.applicationCommands(sandbox.applicationId);
  const body = [command("plantação", [], { name_localizations: { "en-US": "field" } })];
  const [{ id }] = await rest.put(route, { body });
  await rest.put(route, { body });
  expect((await rest.get(route))[0]).not.toHaveProperty("name_localizations");
  expect(await rest.get(route, { query: new URLSearchParams("with_localizations=true") })).toMatchObject([
    { ...body[0], id },
  ]);
  await expect(rest.setToken("wrong").get(route)).rejects.toMatchObject({ status: 401 });
});

test("another Host or Origin is turned away, on WebSockets too", async () => {
  const { pageUrl } = await openSandbox();
  const { origin, port } = new URL(pageUrl);
  const status = async (headers) => (await once(get(`${pageUrl}nothing`, { headers }), "response"))[0].statusCode;
  expect(await status({ origin })).toBe(404);
  expect(await status({ host: `localhost:${port}` })).toBe(404);
  expect(await status({ host: `other.test:${port}` })).toBe(403);
  expect(await status({ origin: "http://other.test" })).toBe(403);
  const [error] = await once(new WebSocket(pageUrl, { origin: "http://other.test" }), "error");
  expect(error.message).toContain("403");
});

test("the page's back end says what is wrong with a malformed request", async () => {
  const { pageUrl } = await openSandbox();
  const response = await fetch(`${pageUrl}page/act`, { method: "POST", body: '{"userId":"x"}' });
  expect(response.status).toBe(400);
  expect((await response.json()).error).toContain("userId");
});
