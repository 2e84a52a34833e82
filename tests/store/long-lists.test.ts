// Prisma refuses a typed call with over 999 parameters on SQLite, unless it can split it.
import { expect, test } from "vitest";
import { plant } from "../../src/services/farm/planting.ts";
import { standAt } from "../../src/services/kernel/whereabouts.ts";
import { signGuestbook } from "../../src/services/neighbours/guestbook.ts";
import { countUses, heldIds } from "../../src/store/census.ts";
import { forgetLeavers } from "../../src/store/leavers.ts";
import { ownersOf } from "../../src/store/personal-data.ts";
import { purgePostsStep } from "../../src/store/post-records.ts";
import { whoAnswered } from "../../src/store/posts.ts";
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
