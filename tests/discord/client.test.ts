import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { closeClient, createClient } from "../../src/discord/client.ts";
import { Transport } from "../../src/discord/transport.ts";
import { startSandbox } from "../../src/sandbox/sandbox.ts";

/** The bot's transport in front of a server that answers as told. Its timers run only when the test moves them. */
async function openTransport(answer) {
  const server = createServer({ keepAliveTimeout: 0 }, answer);
  const onConnection = vi.fn();
  await once(server.on("connection", onConnection).listen(0, "127.0.0.1"), "listening");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const client = createClient(`http://127.0.0.1:${server.address().port}/api`, "token");
  const transport = new Transport(client.rest, {});
  onTestFinished(async () => {
    vi.useRealTimers();
    await closeClient(client);
    server.close();
  });
  return { server, onConnection, reply: () => transport.respond({ id: "1", token: "a" }, { type: 6 }) };
}

test("replies some seconds apart share a connection", async () => {
  const { reply, onConnection } = await openTransport((_, response) => response.writeHead(204).end());
  await reply();
  await vi.advanceTimersByTimeAsync(20_000);
  await reply();
  expect(onConnection).toHaveBeenCalledOnce();
});

test("a reply whose connection is closed under it is sent again", async () => {
  const answer = vi.fn((_, response) => response.writeHead(204).end());
  answer.mockImplementationOnce((request) => request.socket.end());
  await (await openTransport(answer)).reply();
  expect(answer).toHaveBeenCalledTimes(2);
});

test.each([200, 204, 205, 304])("an empty answer with status %i is a reply that arrived", async (status) => {
  const { reply } = await openTransport((_, response) => response.writeHead(status).end());
  await expect(reply()).resolves.toBeUndefined();
});

test("a refused reply fails with Discord's own code and words", async () => {
  const refusal = { code: 10062, message: "Unknown interaction" };
  const { reply } = await openTransport((_, response) =>
    response.writeHead(404, { "content-type": "application/json" }).end(JSON.stringify(refusal)),
  );
  await expect(reply()).rejects.toMatchObject({ status: 404, ...refusal });
});

test("a reply that hangs is given up after 5 s, and not sent again", async () => {
  const answer = vi.fn();
  const { reply, server } = await openTransport(answer);
  const failure = reply().catch((error) => error);
  await once(server, "request");
  await vi.advanceTimersByTimeAsync(5000);
  expect([(await failure).name, answer.mock.calls.length]).toEqual(["AbortError", 1]);
});

test("the client keeps no server, channel or user, and reads no setting of its own", async () => {
  vi.stubEnv("SHARD_COUNT", "");
  const sandbox = await startSandbox();
  const client = createClient(sandbox.apiUrl, sandbox.token);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await closeClient(client);
    await sandbox.close();
  });
  await client.rest.put(`/applications/${sandbox.applicationId}/commands`, { body: [{ name: "a", description: "a" }] });
  await Promise.all([once(client, "guildAvailable"), client.login()]);
  const user = sandbox.user({ guildId: sandbox.addGuild() });
  user.command("a").catch(() => undefined);
  await once(client, "interactionCreate");
  expect([client.guilds, client.channels, client.users].map(({ cache }) => cache.size)).toEqual([0, 0, 0]);
});
