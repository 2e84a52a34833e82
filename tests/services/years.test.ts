import { describe, expect, test } from "vitest";
import { checkWorld } from "../../src/content/packs/check-world.ts";
import { exportSave } from "../../src/services/account/export.ts";
import { choresCost, doChores, hasChores } from "../../src/services/farm/chores.ts";
import { benches, clearBench, sowBench } from "../../src/services/farm/greenhouse.ts";
import { plantTree } from "../../src/services/farm/orchard.ts";
import { featsOf } from "../../src/services/feats/feats.ts";
import { dayOfArrival, markArrived } from "../../src/services/kernel/arrivals.ts";
import { receive } from "../../src/services/kernel/inventory.ts";
import { hasFinishedQuest } from "../../src/services/kernel/journal.ts";
import { StoredPart } from "../../src/services/kernel/parts.ts";
import { assets } from "../../src/services/kernel/perks.ts";
import { museumPart } from "../../src/services/museum/collection.ts";
import { passNight } from "../../src/services/night/sleep.ts";
import { earnedGoods } from "../../src/services/shop/earned-goods.ts";
import { buyFromPedlar, cart } from "../../src/services/shop/pedlar.ts";
import { salePrice } from "../../src/services/shop/prices.ts";
import { sell } from "../../src/services/shop/shop.ts";
import { netEarnings } from "../../src/services/together/earnings.ts";
import { bundleNeeds, fillBundle, openBundles } from "../../src/services/valley/bundles.ts";
import { completion, percentOf } from "../../src/services/valley/completion.ts";
import { readEpilogue } from "../../src/services/valley/epilogue.ts";
import { player } from "../support/player.ts";
import { completeValley, finishStory } from "../support/years.ts";

/** The keys of each morning's news. */
const sleepFor = (ana, nights = 1) =>
  Array.from({ length: nights }, () => ana.do(passNight, { forced: false }).news.map(({ key }) => key));

const own = (ana, ...ids) => ana.do(({ save }) => assets.edit(save, ({ upgrades }) => upgrades.push(...ids)));

describe("the orchard", () => {
  test("a tree grows through a season's end, bears each morning in season, and again the next year", () => {
    const ana = player({ day: 19, gold: 2000 });
    const tree = ana.world.trees.require("aceroleira");
    expect(ana.refusal(plantTree, tree)).toBe("notArrived");
    sleepFor(ana);
    ana.tap(plantTree, tree);
    expect([ana.save.gold, ana.refusal(plantTree, tree)]).toEqual([500, "treePlanted"]);
    sleepFor(ana, 13);
    expect(ana.count("acerola")).toBe(0);
    expect(sleepFor(ana)[0]).toContain("event.fruitPicked");
    expect(hasChores(ana.game)).toBe(false);
    sleepFor(ana, 112 - 34);
    expect(ana.count("acerola")).toBe(3 * (56 - 33));
    sleepFor(ana);
    expect(ana.count("acerola")).toBe(3 * (56 - 33) + 3);
    expect(exportSave(ana.save).progress.orchard).toEqual({ aceroleira: { grownDay: 34 } });
  });

  test.each(["campo", "serra"])("%s has eight kinds, and four bear in each season", (world) => {
    const { all } = player({ world }).world.trees;
    expect(all).toHaveLength(8);
    for (const season of ["primavera", "verao", "outono", "inverno"]) {
      expect(all.filter(({ seasons }) => seasons.includes(season))).toHaveLength(4);
    }
  });
});

describe("the greenhouse", () => {
  function withGreenhouse(fields) {
    const ana = player(fields);
    own(ana, "estufa");
    return ana;
  }

  test("a crop out of season outlives the season's end, and the chores sow it again at the price shown", () => {
    const ana = withGreenhouse({ day: 26, gold: 2000 });
    const pumpkin = ana.world.crops.require("abobora");
    ana.tap(sowBench, 1, pumpkin);
    expect([ana.refusal(sowBench, 1, pumpkin), ana.refusal(sowBench, 3, pumpkin)]).toEqual(["stale", "stale"]);
    expect(sleepFor(ana, 9).at(-1)).toContain("event.greenhouseHarvest");
    expect([ana.count("abobora"), choresCost(ana.game)]).toEqual([9, 660]);
    ana.tap(doChores, 660);
    expect([ana.save.gold, hasChores(ana.game)]).toEqual([680, false]);
    expect(exportSave(ana.save).progress.greenhouse).toEqual({ 1: { crop: "abobora", harvestDay: 44 } });
  });

  test("one that regrows bears all year with no chore, until it is pulled up", () => {
    const ana = withGreenhouse({ gold: 960 });
    ana.tap(sowBench, 2, ana.world.crops.require("morango"));
    sleepFor(ana, 112);
    expect([ana.count("morango"), choresCost(ana.game)]).toEqual([9 * 27, 0]);
    expect(ana.refusal(clearBench, 2, 9)).toBe("stale");
    ana.tap(clearBench, 2, 117);
    expect(benches(ana.game)[1].crop).toBeUndefined();
  });

  test("the chores leave alone a bench that the purse cannot pay for", () => {
    const ana = withGreenhouse({ gold: 120 });
    ana.tap(sowBench, 1, ana.world.crops.require("cenoura"));
    sleepFor(ana, 4);
    expect([ana.count("cenoura"), hasChores(ana.game)]).toEqual([9, false]);
  });
});

describe("the pedlar", () => {
  function visited(fields) {
    const ana = player({ day: 320, gold: 900_000, ...fields });
    ana.do(markArrived, "pedlar");
    return ana;
  }
  const ids = (ana) => cart(ana.game).map(({ item }) => item.id);

  test("comes once a week, with a cart that follows from the seed and the day", () => {
    const ana = visited();
    const first = ids(ana);
    expect(first).toHaveLength(5);
    expect(ids(visited())).toEqual(first);
    expect(ids(visited({ seed: 2 }))).not.toEqual(first);
    expect(sleepFor(ana, 6).flat()).not.toContain("event.pedlarHere");
    expect(ana.refusal(buyFromPedlar, ana.item(first[0]), 1)).toBe("notOnCart");
    expect(sleepFor(ana)[0]).toContain("event.pedlarHere");
    expect(ids(ana)).not.toEqual(first);
  });

  test("buying brings out nothing new, and every piece has come within four visits", () => {
    const ana = visited();
    for (let visit = 0; visit < 4; visit++) {
      const before = ids(ana);
      for (const { item, left } of cart(ana.game)) ana.tap(buyFromPedlar, item, left);
      expect(ids(ana)).toEqual(before);
      expect(ana.refusal(buyFromPedlar, ana.item(before[4]), 1)).toBe("cartShort");
      sleepFor(ana, 7);
    }
    const pieces = Object.keys(ana.world.pedlar.stock).filter((id) => ana.item(id).spot);
    expect(pieces.map((id) => ana.count(id))).toEqual(Array(8).fill(1));
  });

  test("buying from him and selling to the shop never adds to a ranking's earnings", () => {
    const ana = visited();
    const { item, price } = cart(ana.game).find((ware) => ware.item.price);
    const before = netEarnings(ana.game);
    ana.tap(buyFromPedlar, item, 1);
    const fetched = salePrice(ana.game, item);
    ana.tap(sell, item, 1);
    expect(netEarnings(ana.game)).toBe(before + fetched - price);
  });

  test("a piece of decoration, which cannot be resold, takes nothing from those earnings", () => {
    const ana = visited();
    const before = netEarnings(ana.game);
    ana.tap(buyFromPedlar, cart(ana.game).find(({ item }) => item.spot).item, 1);
    expect(netEarnings(ana.game)).toBe(before);
  });

  test("nothing that he sells earns a premium, and a pack in which it resells at a profit is refused", () => {
    const { world } = player();
    expect(Object.keys(world.pedlar.stock).filter((id) => earnedGoods(world).has(id))).toEqual([]);
    const data = structuredClone(world.data);
    data.pedlar.stock.perola.price = 10;
    expect(checkWorld(data).map(({ path }) => path.join("."))).toContain("pedlar.stock.perola.price");
  });
});

describe.each(["campo", "serra"])("later years in %s", (world) => {
  function fillAll(ana) {
    for (const bundle of openBundles(ana.game)) {
      for (const { entry, need } of bundleNeeds(ana.game, bundle)) ana.do(receive, entry.id, need);
      ana.tap(fillBundle, bundle);
    }
  }
  const asked = (ana) =>
    openBundles(ana.game).flatMap((bundle) => bundleNeeds(ana.game, bundle).map(({ entry }) => entry.id));

  test("six new baskets come each year, and no year asks what the last one did", () => {
    const ana = player({ world, day: 100 });
    ana.do(finishStory);
    const lists = new Set();
    for (let year = 2; year <= 6; year++) {
      ana.save.day = (year - 1) * 112 - 13;
      sleepFor(ana, 13);
      expect(openBundles(ana.game)).toEqual([]);
      expect(sleepFor(ana, 3).flat()).toContain("event.newBaskets");
      expect(openBundles(ana.game)).toHaveLength(6);
      lists.add(asked(ana).join());
      fillAll(ana);
      expect(
        sleepFor(ana, 2)
          .flat()
          .filter((key) => key === "event.basketsThanked"),
      ).toHaveLength(1);
    }
    expect(lists.size).toBe(5);
    expect([ana.count("carro-boi"), ana.count("vitrola"), hasFinishedQuest(ana.game, "cesto-roca")]).toEqual([
      1,
      1,
      true,
    ]);
  });

  test("a set has no deadline, and a later one cannot be filled early", () => {
    const ana = player({ world, day: 113, has: { arroz: 99 } });
    ana.do(finishStory);
    sleepFor(ana, 12);
    const before = asked(ana);
    ana.save.day = 400;
    sleepFor(ana, 4);
    expect(asked(ana)).toEqual(before);
    expect(ana.refusal(fillBundle, ana.world.bundles.require("cesto-fiado"))).toBe("notArrived");
  });

  test("a campaign in its second year meets one thing every three days", () => {
    const ana = player({ world, day: 150, levels: { cultivo: 10 } });
    own(ana, "roca", "roca-grande");
    ana.do(finishStory);
    sleepFor(ana, 20);
    const days = ["orchard", "pedlar", "completion", "greenhouse", "baskets"].map((each) =>
      dayOfArrival(ana.game, each),
    );
    expect(days).toEqual([151, 154, 157, 160, 163]);
  });

  test("the ending needs everything, gives its gift once, and stays", () => {
    const ana = player({ world, day: 60 });
    expect(completion(ana.game).map(({ name }) => name)).toEqual("museum fish recipes friends story depth".split(" "));
    ana.do(completeValley);
    const last = ana.do(({ save }) => museumPart.edit(save, ({ shown }) => shown.pop()));
    expect([percentOf(completion(ana.game)), ana.refusal(readEpilogue, 0)]).toEqual([99, "valleyIncomplete"]);
    expect(sleepFor(ana, 12).flat()).not.toContain("event.epilogueReady");
    ana.do(({ save }) => museumPart.edit(save, ({ shown }) => shown.push(last)));
    expect(sleepFor(ana)[0]).toContain("event.epilogueReady");
    ana.do(({ save }) => museumPart.clear(save));
    for (const page of [0, 3, 3]) ana.do(readEpilogue, page);
    expect(ana.count("setimo-cesto")).toBe(1);
    expect(featsOf(ana.save)).toMatchObject([{ kind: "valley" }]);
  });
});

test.each(["orchard", "greenhouse", "arrivals", "basketRound"])("an unreadable %s does not stop a night", (part) => {
  const ana = player({ day: 150 });
  own(ana, "estufa");
  ana.do(finishStory);
  ana.save.parts = new Map([...ana.save.parts, [part, new StoredPart("7")]]);
  sleepFor(ana, 14);
  expect([ana.save.day, ana.save.parts.get(part).toJSON()]).toEqual([164, 7]);
});
