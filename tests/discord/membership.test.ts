import { expect, test, vi } from "vitest";
import { Membership } from "../../src/discord/membership.ts";
import { keepHouse } from "../../src/jobs/housekeeping.ts";
import { createLog } from "../../src/log.ts";
import { readRemovals, writeRemoval } from "../../src/store/membership.ts";
import { begin, keyFor, openPlay } from "../support/play.ts";

const { guildId } = keyFor(1);
const noAnswer = () => Promise.reject(new Error("503"));

async function playedServer() {
  const { play, database } = await openPlay();
  await play.run([keyFor(1)], begin);
  return { play, database, removed: async () => [...(await readRemovals(database)).keys()] };
}

test("a server that READY leaves out is not counted as gone while Discord does not say", async () => {
  const { play, removed } = await playedServer();
  const warn = vi.fn();
  const membership = new Membership(play, 1, noAnswer, { warn });
  membership.note({ t: "READY", d: { guilds: [] } }, 0);
  await vi.waitUntil(() => warn.mock.calls.length, 30_000);
  await membership.close();
  expect(await removed()).toEqual([]);
});

test("play in a server cancels its countdown", async () => {
  const { play, database, removed } = await playedServer();
  await writeRemoval(database, guildId, 1);
  const membership = new Membership(play, 1, noAnswer, createLog("silent"));
  membership.note({ t: "INTERACTION_CREATE", d: { guild_id: guildId } }, 0);
  await membership.close();
  expect(await removed()).toEqual([]);
});

test("a countdown that has run out deletes nothing until Discord confirms the removal", async () => {
  const { play, database, removed } = await playedServer();
  const round = (isInstalled) => keepHouse({ play, isInstalled, serves: () => true, goOn: () => true });
  await writeRemoval(database, guildId, 1);
  await expect(round(noAnswer)).rejects.toThrow("503");
  expect(await removed()).toEqual([guildId]);
  await round(async () => true);
  expect(await removed()).toEqual([]);
  expect(await database.read((client) => client.save.count())).toBe(1);
});
