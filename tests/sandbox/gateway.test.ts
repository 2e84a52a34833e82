import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { connectBot, openSandbox, withBot } from "./toy-bot.ts";

const pong = (i) => i.reply("pong");

test("a wrong token closes the connection with 4004", async () => {
  const sandbox = await openSandbox();
  const socket = new WebSocket(sandbox.pageUrl);
  await once(socket, "message");
  socket.send(JSON.stringify({ op: 2, d: { token: "wrong", intents: 1 } }));
  expect((await once(socket, "close"))[0]).toBe(4004);
  expect(sandbox.refusals).toMatchObject([{ request: "gateway", code: 4004 }]);
});

test("what happens while the gateway is held down is replayed on resume", async () => {
  const { sandbox, ana, client } = await withBot(pong);
  sandbox.faults.dropGateway({ hold: true });
  const reply = ana.command("go");
  expect((await once(client, "shardError"))[0].message).toContain("503");
  expect(sandbox.connections).toBe(0);
  sandbox.faults.restoreGateway();
  expect((await reply).text).toBe("pong");
  expect(sandbox.refusals).toEqual([]);
});

test("after a drop that cannot be resumed, the bot is away until it identifies again", async () => {
  const { sandbox, ana } = await withBot(pong);
  sandbox.faults.dropGateway({ resumable: false });
  await expect(ana.command("go")).rejects.toThrow("not connected");
  await sandbox.botReady();
  expect((await ana.command("go")).text).toBe("pong");
});

test("guilds go to their shard, and DMs to shard 0", async () => {
  const sandbox = await openSandbox({ shards: 2 });
  const guildIds = [0, 1].map((shard) => sandbox.addGuild({ shard }));
  const connect = (shard) =>
    connectBot(sandbox, (i) => i.reply(`${shard}`), undefined, { shards: [shard], shardCount: 2 });
  await Promise.all([0, 1].map(connect));
  const replies = await Promise.all([...guildIds, null].map((guildId) => sandbox.user({ guildId }).command("go")));
  expect(replies.map(({ text }) => text)).toEqual(["0", "1", "0"]);
  expect(guildIds.map((id) => (BigInt(id) >> 22n) % 2n)).toEqual([0n, 1n]);
});

test("a test chooses between two bots on one shard", async () => {
  const { sandbox, ana } = await withBot((i) => i.reply("old"));
  await connectBot(sandbox, (i) => i.reply("new"));
  const twice = async () => [(await ana.command("go")).text, (await ana.command("go")).text].sort();
  expect(await twice()).toEqual(["new", "new"]);
  sandbox.faults.shareShards("oldest");
  expect(await twice()).toEqual(["old", "old"]);
  sandbox.faults.shareShards("alternate");
  expect(await twice()).toEqual(["new", "old"]);
});

test("a bot that answers a second delivery is refused", async () => {
  const { sandbox, ana } = await withBot(pong);
  sandbox.faults.deliverNextTwice();
  await ana.command("go");
  await vi.waitUntil(() => sandbox.refusals.length, 30_000);
  expect(sandbox.refusals).toMatchObject([{ code: 40060 }]);
});

test("the bot hears of an outage, a removal and a return", async () => {
  const { sandbox, ana, client } = await withBot(pong);
  sandbox.faults.makeUnavailable();
  await once(client, "guildUnavailable");
  sandbox.faults.removeBot();
  await once(client, "guildDelete");
  await expect(ana.command("go")).rejects.toThrow("removed");
  sandbox.faults.addBot();
  await once(client, "guildCreate");
  expect((await ana.command("go")).text).toBe("pong");
});

test("the 121st frame in a minute closes the connection with 4008", async () => {
  const socket = new WebSocket((await openSandbox()).pageUrl);
  await once(socket, "message");
  const onAnswer = vi.fn();
  socket.on("message", onAnswer);
  for (let frames = 0; frames < 121; frames++) socket.send(JSON.stringify({ op: 1, d: null }));
  expect((await once(socket, "close"))[0]).toBe(4008);
  expect(onAnswer).toHaveBeenCalledTimes(120);
});
