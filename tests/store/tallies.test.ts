// Scores and listings change in every way that there is, and what a server reads of them is compared with its living saves.
import fc from "fast-check";
import { expect, test } from "vitest";
import { erasingRecords } from "../../src/admin/erasure.ts";
import { finishReset, planReset, undoableResets, undoReset } from "../../src/admin/resets.ts";
import { phrase } from "../../src/content/phrase.ts";
import { standings } from "../../src/play/queries/boards.ts";
import { deleteCampaign, startCampaign } from "../../src/services/account/campaigns.ts";
import { erase } from "../../src/services/account/erasure.ts";
import { setScore } from "../../src/services/together/scores.ts";
import { newId } from "../../src/store/ids.ts";
import { cheapestListings, listedItems, lowestPrices } from "../../src/store/listings.ts";
import { purgeResetStep } from "../../src/store/purges.ts";
import { readTallies } from "../../src/store/scores.ts";
import { inGame, keyFor, openPlay, reset } from "../support/play.ts";

const BOARDS = ["week", "arcade"];
const USERS = [1, 2];
const TOLD = phrase("admin.scope.server");

async function withSomeReset(play, { guildId }, which, use) {
  const resets = await undoableResets(play, guildId);
  if (resets.length > 0) await use(resets[which % resets.length].id);
}

const DEEDS = {
  begin: (play, key, { board, value, world: id }) =>
    play.run([key], (session) => {
      const world = session.server.worlds.require(id);
      const game = startCampaign(session, { name: "Ana", world, region: world.regions.require("fazenda") });
      setScore(game, board, value);
      game.save.listings = new Map([[1, { item: board, count: 1, unitPrice: 1 + (value % 9) }]]);
    }),
  score: (play, key, { board, value }) =>
    play.run(
      [key],
      inGame((game) => setScore(game, board, value)),
    ),
  leaveBoard: (play, key, { board }) =>
    play.run(
      [key],
      inGame((game) => setScore(game, board, undefined)),
    ),
  deleteCampaign: (play, key) =>
    play.run(
      [key],
      inGame((game) => deleteCampaign(game, game.save.id)),
    ),
  async erase(play, key) {
    await play.run([key], erase, { alongside: erasingRecords(key) });
    play.forget(key);
  },
  resetPlayer: (play, key) => reset(play, key, { userId: key.userId }),
  resetServer: (play, key) => reset(play, key, {}),
  resetWorld: (play, key, { world }) => reset(play, key, { world }),
  /** A campaign that was begun after the preview is spared. */
  async resetSparing(play, key, given) {
    const planned = planReset(play, key, {}, TOLD, newId(play.now()));
    await DEEDS.begin(play, key, given);
    await play.database.write(planned.begin);
    await DEEDS.score(play, keyFor(1, key.guildId), given);
    await finishReset(play, planned);
  },
  undo: (play, key, { which }) => withSomeReset(play, key, which, (id) => undoReset(play, key, id)),
  purge: (play, key, { which }) =>
    withSomeReset(play, key, which, async (id) => {
      while (await play.database.write((client) => purgeResetStep(client, id)));
    }),
};

async function expectMarketOf(database, guildId, accounts) {
  const market = { guildId, world: "campo", buyerId: "0" };
  const saves = accounts.flatMap((account) => account.saves).filter(({ world }) => world === "campo");
  const listings = saves.map((save) => save.listings.get(1)).sort((a, b) => a.unitPrice - b.unitPrice);
  const lowest = new Map(listings.toReversed().map(({ item, unitPrice }) => [item, unitPrice]));
  expect(await listedItems(database, market)).toEqual([...lowest.keys()].sort());
  expect(await lowestPrices(database, market, BOARDS)).toEqual(lowest);
  const cheapest = listings.filter(({ item }) => item === "week").slice(0, 2);
  const offers = await cheapestListings(database, market, { item: "week", limit: 2 });
  expect(offers.map(({ unitPrice }) => unitPrice)).toEqual(cheapest.map(({ unitPrice }) => unitPrice));
}

const deed = fc.record({
  user: fc.constantFrom(...USERS),
  what: fc.constantFrom(...Array(7).fill("begin"), "score", "undo", "undo", "undo", ...Object.keys(DEEDS)),
  board: fc.constantFrom(...BOARDS),
  world: fc.constantFrom("campo", "serra"),
  which: fc.nat(5),
  value: fc.constantFrom(0, 1, 7, 2 ** 40),
});

test("tallies, ranks and the market are those of the living saves, whatever happens to them", async () => {
  const { play, database } = await openPlay();
  let servers = 0;
  const property = fc.asyncProperty(fc.array(deed, { minLength: 15, maxLength: 30, size: "max" }), async (deeds) => {
    const guildId = String(++servers);
    const keys = USERS.map((user) => keyFor(user, guildId));
    for (const { user, what, ...given } of deeds) {
      await DEEDS[what](play, keyFor(user, guildId), given);
      const accounts = await Promise.all(keys.map(async (key) => (await play.peek(key)).account));
      await expectMarketOf(database, guildId, accounts);
      const tallies = await readTallies(database, guildId, BOARDS);
      for (const board of BOARDS) {
        const scores = accounts.map(({ saves }) => saves.flatMap((save) => save.scores.get(board) ?? []));
        const all = scores.flat();
        const sum = all.reduce((total, value) => total + value, 0);
        expect(tallies.get(board)).toEqual(all.length > 0 ? { sum, count: all.length } : undefined);

        const bests = scores.filter((own) => own.length > 0).map((own) => Math.max(...own));
        const { top, mine, total } = await standings(play, keys[0], board);
        expect([top.map(({ value }) => value), total]).toEqual([bests.toSorted((a, b) => b - a), bests.length]);
        expect(mine?.rank).toBe(scores[0].length > 0 ? 1 + bests.filter((best) => best > bests[0]).length : undefined);
      }
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 10 });
});
