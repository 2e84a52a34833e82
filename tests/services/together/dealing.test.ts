import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createTranslator } from "../../../src/content/translator.ts";
import { barred } from "../../../src/services/account/admission.ts";
import { wear } from "../../../src/services/bag/wardrobe.ts";
import { MAX_GOLD, MAX_STACK } from "../../../src/services/kernel/inventory.ts";
import { sell } from "../../../src/services/shop/shop.ts";
import { buyListed, listGoods, MAX_LISTINGS, withdrawListing } from "../../../src/services/together/market.ts";
import { MAX_CALLS, TRADE_MINUTES } from "../../../src/services/together/proposals.ts";
import {
  confirmTrade,
  dropTrade,
  obstacleTo,
  setTerm,
  tradeBetween,
  versionBetween,
} from "../../../src/services/together/trade.ts";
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
    ["otherWorld", {}, { world: "serra", settings: { switchedOff: ["marketBetweenWorlds"] } }],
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
    barred.write(ana.session.account, true);
    expect(between(bia, ana, buyListed, keyOfListing(ana), 1)).toBe("listingGone");
  });
});

describe("a trade", () => {
  test("needs both players to confirm the same terms", () => {
    const [ana, bia] = pair();
    between(ana, bia, setTerm, { item: ana.item("cenoura"), amount: 2 });
    expect([confirm(ana, bia), confirm(ana, bia)]).toEqual(["called", "waiting"]);
    const { version } = tradeBetween(bia.game, ana.game);
    between(ana, bia, setTerm, { amount: -300 });
    expect(between(bia, ana, confirmTrade, version)).toBe("tradeClosed");
    expect(confirm(ana, bia)).toBe("called");
    expect(between(bia, ana, confirmTrade, version)).toBe("changed");
    expect(bia.count("cenoura")).toBe(0);
    expect([confirm(bia, ana), confirm(bia, ana)]).toEqual(["done", "tradeClosed"]);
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

  const news = (who) => who.readNotices().flatMap((notice) => notice.news.map(createTranslator("en").show));

  test("is private until it is sent, and a draft tells nothing of the other's bag", () => {
    const [ana, bia] = pair();
    between(ana, bia, setTerm, { amount: -9000 });
    expect(tradeBetween(bia.game, ana.game)).toBeUndefined();
    expect(obstacleTo(ana.game, bia.game, tradeBetween(ana.game, bia.game))).toBeUndefined();
    between(bia, ana, setTerm, { item: ana.item("cenoura"), amount: -1 });
    expect(tradeBetween(bia.game, ana.game).lines).toEqual([{ item: "cenoura", amount: -1, setBy: "2" }]);
    between(ana, bia, dropTrade, versionBetween(ana.game, bia.game));
    expect([news(ana), news(bia), tradeBetween(bia.game, ana.game).state]).toEqual([[], [], "draft"]);
  });

  test("remembers who set each line, and tells the other of every change and drop", () => {
    const [ana, bia] = pair();
    between(ana, bia, setTerm, { amount: -300 });
    confirm(ana, bia);
    const first = versionBetween(ana.game, bia.game);
    between(bia, ana, setTerm, { item: ana.item("cenoura"), amount: -2 });
    expect(news(ana)).toEqual([expect.stringContaining("<@2> is changing")]);
    confirm(bia, ana);
    expect(tradeBetween(ana.game, bia.game).lines).toEqual([
      { item: null, amount: -300, setBy: "1" },
      { item: "cenoura", amount: 2, setBy: "2" },
    ]);
    expect(between(ana, bia, dropTrade, first)).toBe("changed");
    between(bia, ana, dropTrade, versionBetween(bia.game, ana.game));
    expect(news(ana)).toEqual([expect.stringContaining("<@2> took back")]);
  });

  test("that was sent outlasts a draft for somebody else", () => {
    const [ana, bia] = pair();
    between(ana, bia, setTerm, { amount: 5 });
    confirm(ana, bia);
    between(ana, earner({ userId: "3" }), setTerm, { amount: 7 });
    expect([confirm(bia, ana), bia.save.gold]).toEqual(["done", 5005]);
  });

  test("cannot be used to ping somebody without end", () => {
    const [ana, bia] = pair();
    for (let calls = 1; calls <= MAX_CALLS + 1; calls++) {
      between(ana, bia, setTerm, { amount: calls });
      expect(confirm(ana, bia)).toBe(calls <= MAX_CALLS ? "called" : "tooManyCalls");
    }
  });
});

describe("a campaign that has sold under 2,000 gold at shops", () => {
  const newcomer = () => player({ userId: "2", earned: 2000 - 55, at: "loja", has: { cenoura: 5 } });

  test("lists and gives nothing, until the sale that takes it there", () => {
    const [ana, bia] = [earner(), newcomer()];
    expect(bia.refusal(listGoods, bia.item("cenoura"), 1, 60)).toBe("notEstablished");
    expect(trade(bia, ana, { ouro: 1 })).toBe("notEstablished");
    expect(trade(ana, bia, { ouro: 100, cenoura: -1 })).toBe("notEstablished");
    bia.do(sell, bia.item("cenoura"), 1);
    expect([confirm(bia, ana), bia.refusal(listGoods, bia.item("cenoura"), 1, 1)]).toEqual(["done", undefined]);
  });

  test("buys, accepts a gift, and keeps the listings that it has", () => {
    const [ana, bia] = [earner({ has: { cenoura: 1 } }), newcomer()];
    ana.do(listGoods, ana.item("cenoura"), 1, 500);
    expect(between(bia, ana, buyListed, keyOfListing(ana), 1)).toBeUndefined();
    expect(trade(ana, bia, { ouro: 10 })).toBe("done");
    bia.save.listings = new Map([[1, { item: "pao", count: 2, unitPrice: 7 }]]);
    between(ana, bia, buyListed, keyOfListing(bia), 1);
    bia.do(withdrawListing, 1);
    expect([bia.save.gold, bia.count("cenoura"), ana.count("pao")]).toEqual([17, 6, 1]);
  });
});

describe("whatever two players do", () => {
  const ITEMS = ["pao", "sal", "cenoura", "madeira"];
  const step = fc.record({
    kind: fc.constantFrom("trade", "trade", "list", "take", "withdraw"),
    swapped: fc.boolean(),
    id: fc.constantFrom(...ITEMS),
    count: fc.integer({ min: 1, max: 6 }),
    gold: fc.integer({ min: -300, max: 300 }),
  });

  function act(players, { kind, swapped, id, count, gold }) {
    const [one, other] = swapped ? players.toReversed() : players;
    const firstListing = ({ save }) => [...save.listings.keys()][0];
    if (kind === "trade") {
      trade(one, other, { ...Object.fromEntries(ITEMS.map((each) => [each, 0])), [id]: count, ouro: gold });
    }
    if (kind === "list") one.refusal(listGoods, one.item(id), count, 1 + (Math.abs(gold) % 80));
    if (kind === "take") between(one, other, buyListed, keyOfListing(other, firstListing(other)), count);
    if (kind === "withdraw") one.refusal(withdrawListing, firstListing(one));
  }

  const owned = (each, id) =>
    [...each.save.listings.values()].reduce((sum, { item, count }) => sum + (item === id ? count : 0), each.count(id));

  test("their dealings neither make nor lose gold or items", () => {
    const totals = ([ana, bia]) => [
      ana.save.gold + bia.save.gold,
      ...ITEMS.map((id) => owned(ana, id) + owned(bia, id)),
    ];
    let moved = 0;
    fc.assert(
      fc.property(fc.array(step, { maxLength: 25, size: "max" }), (steps) => {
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
});
