import { expect, test } from "vitest";
import { chooseInEncounter, encounters, waitingEncounter } from "../../../src/services/cave/encounters.ts";
import { contentsOf, openGeodes } from "../../../src/services/cave/geodes.ts";
import { digVein, keepVein, veinSurprise, waitingVein } from "../../../src/services/cave/veins.ts";
import { collect } from "../../../src/services/finds/finds.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { planProduceSale } from "../../../src/services/shop/produce.ts";
import { player } from "../../support/player.ts";

const SEEDS = Array.from({ length: 200 }, (_, index) => index + 1);

function afterADayOfMining(seed) {
  const ana = player({ at: "caverna", seed });
  ana.do(collect, "mineracao", ana.item("minerio-cobre"), 18);
  return ana;
}

const withVeins = () => SEEDS.map(afterADayOfMining).filter((ana) => waitingVein(ana.game));
const worthOf = (ana, bag) => Object.entries(bag).reduce((gold, [id, count]) => gold + count * ana.item(id).price, 0);

test("a stretch of mining runs to its end, and a little under half of them lay a vein bare", () => {
  const found = withVeins();
  expect(found.length / SEEDS.length).toBeGreaterThan(0.3);
  expect(found.length / SEEDS.length).toBeLessThan(0.55);
  expect(found.map((ana) => ana.save.energy)).toEqual(found.map(() => 10));
});

test("a pile is kept once, and a vein left alone is gone in the morning", () => {
  const [ana, bia] = withVeins();
  const [step, before] = [veinSurprise.step(ana.game), ana.count("minerio-cobre")];
  ana.do(keepVein, step);
  expect(ana.count("minerio-cobre")).toBe(before + 3);
  expect(ana.refusal(keepVein, step)).toBe("stale");
  bia.do(sleep);
  expect(waitingVein(bia.game)).toBeUndefined();
});

test("weighing the odds pays better than always keeping or always digging", () => {
  const takings = (digsOn) => {
    let gold = 0;
    for (const ana of withVeins()) {
      const before = worthOf(ana, pricedBag(ana));
      for (let vein = waitingVein(ana.game); vein; vein = waitingVein(ana.game)) {
        ana.do(vein.next && digsOn(ana, vein) ? digVein : keepVein, veinSurprise.step(ana.game));
      }
      gold += worthOf(ana, pricedBag(ana)) - before;
    }
    return gold;
  };
  const pricedBag = (ana) => Object.fromEntries([...ana.save.inventory].filter(([id]) => ana.item(id).price));
  const weighs = (ana, { pile, next }) => (100 - next.risk) * worthOf(ana, next.items) > next.risk * worthOf(ana, pile);
  expect(takings(weighs)).toBeGreaterThan(1.3 * takings(() => false));
  expect(takings(weighs)).toBeGreaterThan(1.3 * takings(() => true));
});

test("an encounter's choice is made once, and a gamble goes either way", () => {
  const results = new Set();
  for (const seed of SEEDS.slice(0, 20)) {
    const ana = player({ at: "caverna", seed });
    encounters.begin(ana.game, { id: "poco-azul", cave: "caverna" });
    const step = encounters.step(ana.game);
    expect(ana.refusal(chooseInEncounter, step, 7)).toBe("stale");
    ana.do(chooseInEncounter, step, 1);
    expect(ana.refusal(chooseInEncounter, step, 1)).toBe("stale");
    results.add(`${ana.count("geodo")} geode, ${ana.save.energy} energy`);
  }
  expect(results).toEqual(new Set(["1 geode, 100 energy", "0 geode, 94 energy"]));
});

test("an encounter that a pack update removed is simply gone", () => {
  const ana = player({ at: "caverna" });
  encounters.begin(ana.game, { id: "extinto", cave: "caverna" });
  expect(waitingEncounter(ana.game)).toBeUndefined();
});

test("geodes open only at the smithy, one find each, and selling all produce leaves them", () => {
  const ana = player({ at: "caverna", has: { geodo: 6 } });
  const geode = ana.item("geodo");
  expect(planProduceSale(ana.game).lots).toEqual([]);
  expect(ana.refusal(openGeodes, geode, 1)).toBe("wrongPlace");
  ana.tap(openGeodes, geode, 5);
  const finds = contentsOf(ana.game, geode).reduce((count, [item]) => count + ana.count(item.id), 0);
  expect([ana.save.place, ana.count("geodo"), finds]).toEqual(["ferraria", 1, 5]);
  expect(ana.refusal(openGeodes, geode, 2)).toBe("missingItems");
  expect(ana.refusal(openGeodes, ana.item("espada"), 1)).toBe("stale");
  expect(ana.count("espada")).toBe(1);
});
