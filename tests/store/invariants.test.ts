// Several players act at random, while time jumps and the process restarts.
import fc from "fast-check";
import { expect, test } from "vitest";
import { craft } from "../../src/services/bag/crafting.ts";
import { eat } from "../../src/services/bag/eating.ts";
import { defend, engage, flee, strike } from "../../src/services/cave/combat.ts";
import { plant } from "../../src/services/farm/planting.ts";
import { collect } from "../../src/services/finds/finds.ts";
import { pause } from "../../src/services/kernel/clock.ts";
import { TYPED } from "../../src/services/kernel/game.ts";
import { clearNotices } from "../../src/services/kernel/notices.ts";
import { travel } from "../../src/services/kernel/travel.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { buy, sell } from "../../src/services/shop/shop.ts";
import { resumeClocks, writeHeartbeat } from "../../src/store/clocks.ts";
import { begin, inGame, keyFor, openPlay } from "../support/play.ts";

const SHARD = { shardId: 0, shardCount: 1 };
const item = (game, id) => game.world.items.require(id);
const count = (save, id) => save.inventory.get(id) ?? 0;

/** Each action, and what it moves for each unit done. Whatever is not listed must stay as it was. */
const ACTIONS = {
  buyBread: { rule: (game, n) => buy(game, item(game, "pao"), n), moves: { ouro: -40, pao: 1 } },
  buySeeds: {
    rule: (game, n) => buy(game, item(game, "semente-cenoura"), n),
    moves: { ouro: -20, "semente-cenoura": 1 },
  },
  eat: { rule: (game, n) => eat(game, item(game, "pao"), n), moves: { pao: -1 } },
  craft: { rule: (game, n) => craft(game, game.world.recipes.require("cerca"), n), moves: { madeira: -2, cerca: 1 } },
  sellWood: { rule: (game, n) => sell(game, item(game, "madeira"), n), moves: { madeira: -1, ouro: 6 } },
  chop: { rule: (game, n) => collect(game, "coleta", item(game, "madeira"), n), moves: { madeira: 1 } },
  plant: { rule: (game, n) => plant(game, game.world.crops.require("cenoura"), n), moves: { "semente-cenoura": -1 } },
  walk: { rule: (game, n) => travel(game, game.world.sites.all[n % game.world.sites.all.length]) },
  engage: { rule: (game) => engage(game, game.world.monsters.require("gosma")) },
  strike: { rule: strike },
  defend: { rule: defend },
  flee: { rule: flee },
  pause: { rule: pause },
  sleep: { rule: (game) => sleep(game) },
  read: { rule: ({ save }) => clearNotices(save, Number.POSITIVE_INFINITY) },
};
const LEDGER = ["ouro", "pao", "semente-cenoura", "madeira", "cerca", "machado"];
const holdings = (save) => LEDGER.map((id) => (id === "ouro" ? save.gold : count(save, id)));

const deed = fc.record({
  who: fc.nat(2),
  what: fc.constantFrom(...Object.keys(ACTIONS)),
  n: fc.integer({ min: 1, max: 20 }),
  mayWalk: fc.boolean(),
});
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ together: fc.array(deed, { minLength: 1, maxLength: 5 }) }) },
  { weight: 2, arbitrary: fc.record({ seconds: fc.integer({ min: 1, max: 1400 }) }) },
  { weight: 1, arbitrary: fc.record({ downSeconds: fc.nat(100_000) }) },
);

/** Maps and stored parts as plain data, whatever their order. */
const plain = (account) =>
  JSON.parse(JSON.stringify(account, (_, value) => (value instanceof Map ? Object.fromEntries(value) : value)));

test("energy stays in range, goods are conserved, time only goes on, and the cache equals the disk", async () => {
  const { database, time, newPlay } = await openPlay();
  let run = 0;
  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), async (steps) => {
    const keys = [0, 1, 2].map((who) => keyFor(`${++run}${who}`));
    let play = newPlay();
    const latest = await Promise.all(keys.map(async (key) => (await play.run([key], begin)).result.save));

    async function act({ who, what, n, mayWalk }) {
      const { rule, moves = {} } = ACTIONS[what];
      const { sessions, refusal } = await play.run(
        [keys[who]],
        inGame((game) => rule(game, n)),
        { trigger: { ...TYPED, mayWalk } },
      );
      const [before, after] = [latest[who], sessions[0].account.saves[0]];
      latest[who] = after;
      const changes = holdings(after).map((held, index) => held - holdings(before)[index]);
      const [firstId, each] = Object.entries(moves)[0] ?? [];
      const units = refusal || !firstId ? 0 : changes[LEDGER.indexOf(firstId)] / each;
      expect(changes).toEqual(LEDGER.map((id) => (moves[id] ?? 0) * units || 0));
      if (!refusal && firstId) expect(Number.isInteger(units) && units >= 1).toBe(true);
      expect(after.energy).toSatisfy((energy) => energy >= 1 && energy <= 100);
      expect(Math.min(after.gold + 1, ...after.inventory.values())).toBeGreaterThan(0);
      expect(after.day * 2000 + after.minute).toBeGreaterThanOrEqual(before.day * 2000 + before.minute);
    }

    for (const { together = [], seconds = 0, downSeconds } of steps) {
      await Promise.all(together.map(act));
      time.now += seconds * 1000;
      if (downSeconds === undefined) continue;
      await writeHeartbeat(database, SHARD, time.now);
      time.now += downSeconds * 1000;
      await resumeClocks(database, SHARD, time.now, 1);
      play = newPlay();
    }
    for (const key of keys)
      expect(plain((await play.peek(key)).account)).toEqual(plain((await newPlay().peek(key)).account));
  });
  await fc.assert(property, { seed: 11, numRuns: 30 });
});
