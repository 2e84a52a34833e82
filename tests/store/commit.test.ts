import { expect, test } from "vitest";
import { AlreadyApplied } from "../../src/play/play.ts";
import { deleteCampaign } from "../../src/services/account/campaigns.ts";
import { collect } from "../../src/services/finds/finds.ts";
import { requireGame } from "../../src/services/kernel/game.ts";
import { exchange } from "../../src/services/kernel/inventory.ts";
import { refuse } from "../../src/services/kernel/refusal.ts";
import { draftOf } from "../../src/services/kernel/save.ts";
import { stampChanges } from "../../src/store/changes.ts";
import { Conflict } from "../../src/store/database.ts";
import { begin, inGame, keyFor, openPlay } from "../support/play.ts";
import { player } from "../support/player.ts";

const [ana, bia] = [keyFor(1), keyFor(2)];
const chop = inGame((game) => collect(game, "coleta", game.world.items.require("madeira"), 1));
const saveOf = async (play, key) => (await play.peek(key)).account.saves[0];

async function withFarmers(...keys) {
  const opened = await openPlay();
  await Promise.all(keys.map((key) => opened.play.run([key], begin)));
  opened.batches.length = 0;
  return opened;
}

test("a gather writes three rows however large the save, and a look writes none", () => {
  const has = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`coisa-${index}`, 1]));
  const rich = player({ has });
  const before = rich.session.account;
  expect(stampChanges(before, draftOf(before))).toEqual([]);
  rich.do(collect, "coleta", rich.item("madeira"), 1);
  expect(stampChanges(before, rich.session.account)).toHaveLength(3);
});

test("the work of one turn of the event loop shares one commit", async () => {
  const keys = Array.from({ length: 50 }, (_, user) => keyFor(user));
  const { play, batches } = await withFarmers(...keys);
  await Promise.all(keys.map((key) => play.run([key], chop)));
  expect(batches).toEqual([50]);
});

test("a unit that breaks a constraint fails alone, and leaves neither disk nor cache changed", async () => {
  const { play, newPlay } = await withFarmers(ana, bia);
  const overdraw = inGame(({ save }) => Object.assign(save, { gold: -1, name: "Ladra" }));
  const [bad, good] = await Promise.allSettled([play.run([ana], overdraw), play.run([bia], chop)]);
  expect([bad.reason, good.status]).toEqual([expect.any(Conflict), "fulfilled"]);
  for (const reader of [play, newPlay()]) {
    expect([(await saveOf(reader, ana)).name, (await saveOf(reader, bia)).energy]).toEqual(["Ana", 95]);
  }
});

test("a rule that throws or refuses leaves nothing half done, but a refusal keeps the clock's catching up", async () => {
  const { play, newPlay, time } = await withFarmers(ana);
  await play.run([ana], chop);
  time.now += 30_000;
  const halfway = (end) => (session) => end(chop(session));
  await expect(
    play.run(
      [ana],
      halfway(() => JSON.parse("{")),
    ),
  ).rejects.toThrow(SyntaxError);
  await play.run(
    [ana],
    halfway(() => refuse("stale")),
  );
  time.now -= 30_000;
  expect(await saveOf(newPlay(), ana)).toMatchObject({ energy: 95, minute: 390 });
});

test("the version guard catches a second writer, whose rule runs again on what is on disk", async () => {
  const { play, newPlay } = await withFarmers(ana);
  const other = newPlay();
  for (const writer of [other, play, other, play]) await writer.run([ana], chop);
  expect((await saveOf(newPlay(), ana)).inventory.get("madeira")).toBe(4);
});

test("a stale writer does not bring a deleted campaign back", async () => {
  const { play, newPlay, database } = await withFarmers(ana);
  await newPlay().run(
    [ana],
    inGame((game) => deleteCampaign(game, game.save.id)),
  );
  expect((await play.run([ana], chop)).refusal.reason.key).toBe("refusal.noSave");
  expect(await database.read(async (client) => [await client.save.count(), await client.holding.count()])).toEqual([
    0, 0,
  ]);
});

test("two writers cannot make a fourth campaign between them", async () => {
  const { newPlay } = await withFarmers(ana);
  await Promise.all([newPlay(), newPlay(), newPlay()].map((writer) => writer.run([ana], begin)));
  expect((await newPlay().peek(ana)).account.saves).toHaveLength(3);
});

test("an interaction is applied once, even across a restart", async () => {
  const { play, newPlay } = await withFarmers(ana);
  await play.run([ana], chop, { interactionId: "77" });
  await expect(newPlay().run([ana], chop, { interactionId: "77" })).rejects.toThrow(AlreadyApplied);
  expect((await saveOf(newPlay(), ana)).energy).toBe(95);
});

test("two players change in one commit or not at all, and opposite orders do not wait for each other", async () => {
  const { play, newPlay } = await withFarmers(ana, bia);
  const pay = (gold) => (from, to) => {
    exchange(requireGame(to), { get: { gold } });
    exchange(requireGame(from), { give: { gold } });
  };
  await Promise.all([play.run([ana, bia], pay(100)), play.run([bia, ana], pay(30)), play.run([ana, bia], pay(9999))]);
  expect([(await saveOf(newPlay(), ana)).gold, (await saveOf(newPlay(), bia)).gold]).toEqual([430, 570]);
});

test("a filter left undefined is an error, rather than a match for every row", async () => {
  const { database } = await withFarmers(ana);
  await expect(database.write((client) => client.save.deleteMany({ where: { guildId: undefined } }))).rejects.toThrow();
  expect(await database.read((client) => client.save.count())).toBe(1);
});

test("a closed database is not opened again by late work", async () => {
  const { play, database } = await openPlay();
  await database.close();
  await expect(play.run([keyFor(1)], begin)).rejects.toThrow("closed");
});

test("a bug in one unit's `alongside` fails that unit alone", async () => {
  const { play, database } = await openPlay();
  const buggy = () => Promise.reject(new TypeError("a bug"));
  const results = await Promise.allSettled(
    [1, 2, 3].map((user) => play.run([keyFor(user)], begin, { alongside: user === 2 ? buggy : async () => {} })),
  );
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  const saves = await database.read((client) => client.save.findMany({ orderBy: { userId: "asc" } }));
  expect(saves.map(({ userId }) => userId)).toEqual(["1", "3"]);
});
