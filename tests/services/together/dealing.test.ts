import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { barred } from "../../../src/services/account/admission.ts";
import { MAX_GOLD, MAX_STACK } from "../../../src/services/farm/inventory.ts";
import { buy, sell } from "../../../src/services/farm/shop.ts";
import { sleep } from "../../../src/services/farm/sleep.ts";
import { wear } from "../../../src/services/farm/wardrobe.ts";
import { payGold } from "../../../src/services/side-games.ts";
import { tradeCredit } from "../../../src/services/together/ledger.ts";
import { buyListed, listGoods, MAX_LISTINGS, withdrawListing } from "../../../src/services/together/market.ts";
import { confirmTrade, MAX_CALLS, setTerm, TRADE_MINUTES, tradeBetween } from "../../../src/services/together/trade.ts";
import { fairValue } from "../../../src/services/together/worth.ts";
import { player } from "../../support/player.ts";
import { between, confirm, earner, keyOfListing, trade } from "./neighbours.ts";

const pair = (ana = {}, bia = {}) => [earner({ has: { cenoura: 10 }, ...ana }), earner({ userId: "2", ...bia })];

describe("the market", () => {
  test("holds goods in escrow, sells part of a lot, and gives the rest back", () => {
    const [ana, bia] = pair();
    ana.do(listGoods, ana.item("cenoura"), 8, 60);
    expect(ana.count("cenoura")).toBe(2);
    between(bia, ana, buyListed, keyOfListing(ana), 3);
    expect([bia.count("cenoura"), bia.save.gold, ana.save.gold]).toEqual([3, 4820, 5180]);
    expect(between(bia, ana, buyListed, keyOfListing(ana), 6)).toBe("listingShort");
    ana.do(withdrawListing, 1);
    expect(ana.count("cenoura")).toBe(7);
    expect(between(bia, ana, buyListed, keyOfListing(ana), 1)).toBe("listingGone");
  });

  test.each([
    ["sellerFull", { gold: MAX_GOLD - 59 }, {}],
    ["stackFull", {}, { has: { cenoura: MAX_STACK } }],
    ["notEnoughGold", {}, { gold: 59 }],
    ["otherWorld", {}, { world: "serra" }],
    ["withYourself", {}, { userId: "1" }],
    ["tradingOff", {}, { settings: { trading: false } }],
  ])("refuses a purchase whole: %s", (reason, seller, buyer) => {
    const [ana, bia] = pair(seller, buyer);
    ana.do(listGoods, ana.item("cenoura"), 1, 60);
    const before = [ana.save, bia.save].map((save) => ({ ...save }));
    expect(between(bia, ana, buyListed, keyOfListing(ana), 1)).toBe(reason);
    expect([ana.save, bia.save]).toEqual(before);
  });

  test("sells nothing of a barred player's, and caps listings", () => {
    const [ana, bia] = pair({ has: { cenoura: 20 } });
    for (let made = 0; made < MAX_LISTINGS; made++) ana.do(listGoods, ana.item("cenoura"), 1, 60);
    expect(ana.refusal(listGoods, ana.item("cenoura"), 1, 60)).toBe("tooManyListings");
    barred.write(ana.visit.account, true);
    expect(between(bia, ana, buyListed, keyOfListing(ana), 1)).toBe("listingGone");
  });

  test("sets credit aside for a low price until the goods are taken back", () => {
    const [ana] = pair();
    ana.do(listGoods, ana.item("cenoura"), 10, 5);
    expect(tradeCredit(ana.game)).toBe(10_000 - 10 * (55 - 5));
    ana.do(withdrawListing, 1);
    expect(tradeCredit(ana.game)).toBe(10_000);
  });
});

describe("a trade", () => {
  test("needs both players to confirm the same terms", () => {
    const [ana, bia] = pair();
    between(ana, bia, setTerm, { item: ana.item("cenoura"), amount: 2 });
    expect([confirm(ana, bia), confirm(ana, bia)]).toEqual(["called", "waiting"]);
    const { version } = tradeBetween(bia.game, ana.game);
    between(ana, bia, setTerm, { amount: -300 });
    expect(between(bia, ana, confirmTrade, version)).toBe("changed");
    expect(confirm(bia, ana)).toBe("called");
    expect(bia.count("cenoura")).toBe(0);
    expect([confirm(ana, bia), confirm(ana, bia)]).toEqual(["done", "tradeClosed"]);
    expect([bia.count("cenoura"), bia.save.gold, ana.save.gold]).toEqual([2, 4700, 5300]);
  });

  test("is checked again at the second confirmation, and expires", () => {
    const [ana, bia] = pair({ at: "loja" });
    between(ana, bia, setTerm, { item: ana.item("cenoura"), amount: 10 });
    confirm(ana, bia);
    ana.do(sell, ana.item("cenoura"), 1);
    expect(confirm(bia, ana)).toBe("partnerCannot");
    for (const each of [ana, bia]) each.wait(TRADE_MINUTES * 60);
    expect(confirm(bia, ana)).toBe("tradeClosed");
  });

  test("takes no tool, no seed and nothing worn", () => {
    const [ana, bia] = pair({ has: { bone: 1 } });
    ana.do(wear, ana.item("bone"));
    for (const id of ["enxada", "semente-cenoura"]) expect(trade(ana, bia, { [id]: 1 })).toBe("notTradable");
    between(ana, bia, setTerm, { item: { ...ana.item("bone"), price: 100 }, amount: 1 });
    expect(confirm(ana, bia)).toBe("missingItems");
  });

  test("cannot be used to ping somebody without end", () => {
    const [ana, bia] = pair();
    for (let calls = 1; calls <= MAX_CALLS + 1; calls++) {
      between(ana, bia, setTerm, { amount: calls });
      expect(confirm(ana, bia)).toBe(calls <= MAX_CALLS ? "called" : "tooManyCalls");
    }
  });
});

describe("starting over", () => {
  function fresh() {
    const alt = player({ userId: "2", at: "loja" });
    alt.do(payGold, "arena", 300);
    return alt;
  }

  test("gives nothing to pass on by gift, by overpaying or through bought goods", () => {
    const [main, alt] = [earner({ has: { cenoura: 1 } }), fresh()];
    expect(trade(alt, main, { ouro: 1 })).toBe("notEarned");
    main.do(listGoods, main.item("cenoura"), 1, 500);
    expect(between(alt, main, buyListed, keyOfListing(main), 1)).toBe("notEarned");
    alt.do(buy, alt.item("pao"), 20);
    expect(trade(alt, main, { ouro: -799, pao: 20 })).toBe("notEarned");
    expect(alt.refusal(listGoods, alt.item("pao"), 20, 39)).toBe("notEarned");
  });

  test("gains no credit from buying and selling back, even on another day", () => {
    const alt = fresh();
    alt.do(buy, alt.item("pao"), 20);
    alt.do(sleep);
    alt.tap(sell, alt.item("pao"), 20);
    alt.tap(sell, alt.item("semente-cenoura"), 5);
    expect([alt.save.earned, tradeCredit(alt.game)]).toEqual([225, 0]);
  });

  test("still lets a newcomer sell produce at a fair price, and spend what that brings", () => {
    const [main, newcomer] = [earner(), player({ userId: "2", has: { cenoura: 4 } })];
    expect(trade(newcomer, main, { ouro: -220, cenoura: 4 })).toBe("done");
    expect(tradeCredit(newcomer.game)).toBe(120);
  });
});

describe("whatever two players do", () => {
  const ITEMS = ["pao", "sal", "cenoura", "madeira"];
  const step = fc.record({
    kind: fc.constantFrom("trade", "trade", "list", "take", "withdraw", "buy", "sell", "sleep"),
    swapped: fc.boolean(),
    id: fc.constantFrom(...ITEMS),
    count: fc.integer({ min: 1, max: 6 }),
    gold: fc.integer({ min: -300, max: 300 }),
  });

  function act(players, { kind, swapped, id, count, gold }) {
    const [one, other] = swapped ? players.toReversed() : players;
    const firstListing = ({ save }) => [...save.listings.keys()][0];
    const atShop = (rule) =>
      one.refusal((game) => rule({ ...game, manner: { ...game.manner, mayWalk: true } }, one.item(id), count));
    if (kind === "trade") {
      trade(one, other, { ...Object.fromEntries(ITEMS.map((each) => [each, 0])), [id]: count, ouro: gold });
    }
    if (kind === "list") one.refusal(listGoods, one.item(id), count, 1 + (Math.abs(gold) % 80));
    if (kind === "take") between(one, other, buyListed, keyOfListing(other, firstListing(other)), count);
    if (kind === "withdraw") one.refusal(withdrawListing, firstListing(one));
    if (kind === "buy") atShop(buy);
    if (kind === "sell") atShop(sell);
    if (kind === "sleep") one.do(sleep);
  }

  const owned = (each, id) =>
    [...each.save.listings.values()].reduce((sum, { item, count }) => sum + (item === id ? count : 0), each.count(id));

  test("their dealings neither make nor lose gold or items", () => {
    const dealings = step.filter(({ kind }) => !["buy", "sell", "sleep"].includes(kind));
    const totals = ([ana, bia]) => [
      ana.save.gold + bia.save.gold,
      ...ITEMS.map((id) => owned(ana, id) + owned(bia, id)),
    ];
    let moved = 0;
    fc.assert(
      fc.property(fc.array(dealings, { maxLength: 25, size: "max" }), (steps) => {
        const players = pair(
          { gold: 400, has: { pao: 9, cenoura: 9 } },
          { gold: MAX_GOLD - 200, has: { sal: 9, pao: MAX_STACK - 3 } },
        );
        const before = totals(players);
        for (const each of steps) act(players, each);
        expect(totals(players)).toEqual(before);
        for (const { save } of players) {
          expect(save.gold >= 0 && save.gold <= MAX_GOLD).toBe(true);
          expect([...save.inventory.values()].every((count) => count > 0 && count <= MAX_STACK)).toBe(true);
        }
        if (players[0].save.gold !== 400) moved++;
      }),
      { seed: 6, numRuns: 150 },
    );
    expect(moved).toBeGreaterThan(50);
  });

  test("a campaign that has done no work makes nobody richer", () => {
    const wealth = (each) =>
      ITEMS.reduce((sum, id) => sum + owned(each, id) * fairValue(each.world, id), each.save.gold);
    fc.assert(
      fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
        const players = [earner({ has: { cenoura: 9, madeira: 9 } }), player({ userId: "2", gold: 5000 })];
        const before = wealth(players[0]);
        for (const each of steps) act(players, each);
        expect(wealth(players[0])).toBeLessThanOrEqual(before);
      }),
      { seed: 6, numRuns: 200 },
    );
  });
});
