// Prisma refuses a typed call with over 999 parameters on SQLite, unless it can split it.
import { expect, test } from "vitest";
import { CHALLENGE_WORLD } from "../../src/content/challenge/twists.ts";
import { plant } from "../../src/services/farm/planting.ts";
import { standAt } from "../../src/services/kernel/whereabouts.ts";
import { signGuestbook } from "../../src/services/neighbours/guestbook.ts";
import { countUses, heldIds } from "../../src/store/census.ts";
import { forgetLeavers } from "../../src/store/leavers.ts";
import { eraseRecords, ownersOf } from "../../src/store/personal-data.ts";
import { purgePostsStep } from "../../src/store/post-records.ts";
import { endEditing, readMessage, readWaiting, whoAnswered } from "../../src/store/posts.ts";
import { deleteAccounts, findSpentAccounts } from "../../src/store/purges.ts";
import { beginReset, readResets, restoreSaves } from "../../src/store/resets.ts";
import { keyFor, openPlay } from "../support/play.ts";
import { populate, userIdOf } from "../support/saves.ts";

const { guildId } = keyFor(1);
const MANY = 1100;

test("a census and a list of owners take more campaigns than a statement has parameters", async () => {
  const { play } = await openPlay();
  const { database } = play;
  await populate(play, {
    guildId,
    size: 1,
    prepare(game) {
      standAt(game, game.world.regions.require("fazenda"));
      plant(game, game.world.crops.require("cenoura"), 2);
    },
  });
  // As one player's, they all fall in one step of the census. A long `createMany` opens its own transaction.
  const save = await database.read((client) => client.save.findFirstOrThrow());
  const copies = Array.from({ length: MANY }, (_, index) => ({ ...save, id: index + 1 }));
  await database.read((client) => client.save.createMany({ data: copies }));

  expect(await countUses(database, guildId, "campo")).toMatchObject({
    crops: { cenoura: 1 },
    sites: { fazenda: MANY + 1 },
  });
  expect(await heldIds(database, guildId, "campo")).toContain("cenoura");
  const ids = copies.map(({ id }) => id);
  expect(await ownersOf(database, ids)).toEqual([{ guildId, userId: save.userId }]);
});

test("of a crowd's callers, only one with no campaign is forgotten, and only once", async () => {
  const { play } = await openPlay();
  await populate(play, { guildId, size: MANY, prepare: (game, number) => signGuestbook(game, userIdOf(number + 1)) });
  const changed = [];
  for (let round = 0; round < 2; round++) {
    for await (const { userId } of forgetLeavers(play.database, { guildId, userId: { gt: "" } })) changed.push(userId);
  }
  expect(changed).toEqual([userIdOf(MANY - 1)]);
});

test("a crowd's answers to a post are looked up and purged", async () => {
  const { database } = (await openPlay()).play;
  const users = Array.from({ length: MANY }, (_, index) => String(index));
  const data = users.map((userId) => ({ guildId, key: "post", userId, choice: 0, at: 1 }));
  await database.read((client) => client.postAnswer.createMany({ data }));
  expect(await whoAnswered(database, guildId, "post", users)).toHaveLength(MANY);

  while (await database.write((client) => purgePostsStep(client, { guildId })));
  expect(await database.read((client) => client.postAnswer.count())).toBe(0);
});

test("a message with a crowd's erased feats is edited once", async () => {
  const { database } = (await openPlay()).play;
  const post = { guildId, firstKey: "0", kind: "feats", at: 1, data: "{}", waitsFor: "edit" };
  const data = Array.from({ length: MANY }, (_, index) => ({ ...post, key: String(index) }));
  await database.read((client) => client.post.createMany({ data }));
  expect(await readWaiting(database, guildId)).toHaveLength(1);

  await endEditing(database, await readMessage(database, guildId, "0"));
  expect(await readWaiting(database, guildId)).toEqual([]);
});

test("an erasure takes all of a player's resets, and nobody else's", async () => {
  const { database } = (await openPlay()).play;
  await database.write(async (client) => {
    for (let id = 0; id <= MANY; id++)
      await beginReset(client, { id, guildId, at: 1, scope: { userId: id ? "1" : "2" } });
  });
  await database.write((client) => eraseRecords(client, { guildId, userId: "1" }));
  expect(await readResets(database, { guildId })).toMatchObject([{ id: 0 }]);
});

test("a crowd's spent accounts are deleted, but for one that has changed since", async () => {
  const { database } = (await openPlay()).play;
  const data = Array.from({ length: MANY }, (_, index) => ({ guildId, userId: `${index}`, version: 1, parts: "{}" }));
  await database.read((client) => client.account.createMany({ data }));
  const { spent } = await findSpentAccounts(database, { guildId: "", userId: "" }, 0);
  await database.write((client) => client.account.updateMany({ where: { userId: "7" }, data: { version: 2 } }));

  await deleteAccounts(database, spent);
  expect(await database.read((client) => client.account.findMany())).toMatchObject([{ userId: "7" }]);
});

test("an undo deletes a crowd's replaced runs of the challenge", async () => {
  const { play } = await openPlay();
  const { database } = play;
  await populate(play, { guildId, size: 1 });
  await database.write((client) => beginReset(client, { id: 1, guildId, at: 1, scope: {} }));
  const [reset] = await readResets(database, { guildId });
  const run = { ...(await database.read((client) => client.save.findFirstOrThrow())), world: `${CHALLENGE_WORLD}x` };
  const runs = Array.from({ length: MANY }, (_, index) => ({ ...run, id: index + 1, resetId: index > 0 ? 1 : null }));
  await database.read((client) => client.save.createMany({ data: runs }));

  await database.write((client) => restoreSaves(client, database, reset, { guildId, userId: { gt: "" } }));
  expect(await database.read((client) => client.save.count())).toBe(2);
});
