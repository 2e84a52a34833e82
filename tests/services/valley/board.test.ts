import fc from "fast-check";
import { expect, test } from "vitest";
import { SKILLS } from "../../../src/content/vocabulary.ts";
import { isOnOffer, spotsOf } from "../../../src/services/finds/finds.ts";
import { salePrice } from "../../../src/services/shop/prices.ts";
import { stockLine } from "../../../src/services/shop/shop.ts";
import { boardRequests, deliver, readBoard } from "../../../src/services/valley/board.ts";
import { player } from "../../support/player.ts";
import { give, sleepFor, updatePack } from "./village.ts";

test("the board goes up on day 3", () => {
  const ana = player({ day: 2 });
  expect(boardRequests(ana.game)).toEqual([]);
  expect(sleepFor(ana)).toContain("notice board");
});

test("it asks only for what can be had today and cannot be bought, and pays over the shop", () => {
  const players = fc.record({
    world: fc.constantFrom("campo", "serra"),
    seed: fc.nat(),
    day: fc.integer({ min: 3, max: 224 }),
    levels: fc.dictionary(fc.constantFrom(...SKILLS), fc.integer({ min: 0, max: 10 })),
    has: fc.dictionary(fc.constantFrom("cenoura", "abacaxi"), fc.integer({ min: 1, max: 9 })),
  });
  const isFair = (fields) => {
    const { game } = player(fields);
    expect(boardRequests(game)).toHaveLength(2);
    for (const { item, count, gold } of boardRequests(game)) {
      const spots = ["coleta", "pesca", "mineracao"].flatMap((skill) => spotsOf(game, skill, item));
      expect(spots.some((spot) => isOnOffer(game, spot)) || fields.has[item.id] >= count).toBe(true);
      expect(stockLine(game, game.world.places.require("loja"), item.id)).toBeUndefined();
      expect(gold).toBe(Math.ceil(1.5 * count * salePrice(game, item)));
    }
  };
  fc.assert(fc.property(players, isFair), { seed: 1 });
});

test("a request is paid once", () => {
  const ana = player({ day: 5, at: "loja" });
  const [{ item, count, gold }] = boardRequests(ana.game);
  expect(ana.refusal(deliver, item)).toBe("missingItems");
  give(ana, { [item.id]: 2 * count });
  ana.do(deliver, item);
  expect(ana.refusal(deliver, item)).toBe("noRequest");
  expect([ana.save.gold, ana.count(item.id)]).toEqual([500 + gold, count]);
});

test("once read, the day's requests outlast new levels, but not the removal of the board", () => {
  const ana = player({ day: 5 });
  const read = ana.do(readBoard);
  ana.save.skills = new Map(SKILLS.map((skill) => [skill, 9999]));
  expect(boardRequests(ana.game)).toEqual(read);
  updatePack(ana, { board: null });
  expect(boardRequests(ana.game)).toEqual([]);
});
