import { expect, test, vi } from "vitest";
import { DAY_MS } from "../../../src/services/kernel/game.ts";
import { openOffice } from "./office.ts";

function removalsBecome(office, guildIds) {
  const removed = async () => (await office.rows("server", { removedAt: { not: null } })).map(({ guildId }) => guildId);
  return vi.waitFor(async () => expect((await removed()).sort()).toEqual(guildIds.toSorted()), 60_000);
}

test("a server's data goes 30 days after a removal; an outage, a DM and another server keep theirs", async () => {
  const office = await openOffice();
  const { faults, guildId, addGuild } = office.sandbox;
  const [outage, other] = [addGuild(), addGuild()];
  for (const id of [guildId, outage, other, null]) await office.farmer({ guildId: id });
  await office.confirmed("admin resetar");
  await office.farmer();
  await office.admin.command("admin config", { ritmo: 2 });
  faults.makeUnavailable(outage);
  faults.removeBot(guildId);
  await removalsBecome(office, [guildId]);

  await office.restart({ downMs: 29 * DAY_MS });
  await office.keepHouse();
  expect(await office.rows("save", { guildId })).toHaveLength(1);
  await office.restart({ downMs: DAY_MS });
  await office.keepHouse();
  for (const table of ["save", "account", "server", "reset", "auditEntry"]) {
    expect(await office.rows(table, { guildId })).toEqual([]);
  }
  expect(await office.rows("save")).toHaveLength(3);
});

test("a removal while the bot was down is seen by the server's own shard", async () => {
  const office = await openOffice({ sandbox: { shards: 2 } });
  const { faults, addGuild } = office.sandbox;
  const guilds = [addGuild({ shard: 0 }), addGuild({ shard: 1 }), addGuild({ shard: 1 })];
  for (const guildId of guilds) await office.farmer({ guildId });
  await office.bot.stop();
  faults.removeBot(guilds[1]);

  await office.restart({ SHARD_COUNT: "2", SHARD_IDS: "0" });
  await office.keepHouse();
  await removalsBecome(office, []);
  await office.restart({ SHARD_COUNT: "2", SHARD_IDS: "1" });
  await removalsBecome(office, [guilds[1]]);
});

test("coming back cancels the countdown, even if it ran out while the bot was down", async () => {
  const office = await openOffice();
  const { faults, guildId } = office.sandbox;
  const ana = await office.farmer();
  faults.removeBot(guildId);
  await removalsBecome(office, [guildId]);
  faults.addBot(guildId);
  await removalsBecome(office, []);

  faults.removeBot(guildId);
  await removalsBecome(office, [guildId]);
  await office.bot.stop();
  faults.addBot(guildId);
  await office.restart({ downMs: 31 * DAY_MS });
  await office.keepHouse();
  expect(await ana.save()).toBeDefined();
});

test("a server with the commands and no bot user keeps its saves however long it idles, until it removes them", async () => {
  const office = await openOffice();
  const { faults, addGuild } = office.sandbox;
  const [staying, leaving] = [addGuild({ commandsOnly: true }), addGuild({ commandsOnly: true })];
  for (const guildId of [staying, leaving]) await office.farmer({ guildId });
  await office.bot.stop();
  faults.removeBot(leaving);
  await office.restart();
  await removalsBecome(office, [leaving]);
  await office.restart({ downMs: 31 * DAY_MS });
  await office.keepHouse();
  expect(await office.rows("save")).toMatchObject([{ guildId: staying }]);
});
