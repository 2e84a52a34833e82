import { expect, test } from "vitest";
import { dryPlots, fertilise, water } from "../../../src/services/farm/care.ts";
import { profitPerDay } from "../../../src/services/farm/crop-merits.ts";
import { plant, ripensInTime } from "../../../src/services/farm/planting.ts";
import { planReplanting, replant } from "../../../src/services/farm/replanting.ts";
import { MAX_STACK } from "../../../src/services/kernel/inventory.ts";
import { isWet, weatherOn } from "../../../src/services/kernel/weather.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { player } from "../../support/player.ts";

const sow = (game, times = 1, crop = "cenoura") => plant(game, game.world.crops.require(crop), times);

function sleepFor(ana, nights) {
  for (let night = 0; night < nights; night++) ana.do(sleep);
}

test("planting takes a seed and 5 energy, and the harvest comes on the seed's day", () => {
  const ana = player();
  ana.do(sow);
  expect([ana.save.energy, ana.save.skills.get("cultivo"), ana.count("semente-cenoura")]).toEqual([95, 1, 4]);
  sleepFor(ana, 3);
  expect(ana.count("cenoura")).toBe(0);
  ana.readNotices();
  sleepFor(ana, 1);
  expect(ana.count("cenoura")).toBeGreaterThanOrEqual(1);
  expect(ana.save.plantings.size).toBe(0);
  expect(ana.readNotices()).toMatchObject([{ kind: "morning", day: 5, harvest: { cenoura: ana.count("cenoura") } }]);
});

test("repeating stops when seeds or plots run out, and says which", () => {
  const ana = player();
  ana.do(sow, 9);
  expect(ana.told).toContain("Did 5 of 9: the seeds ran out");
  const bia = player({ has: { "semente-cenoura": 30 } });
  bia.do(sow, 30);
  expect([bia.save.plantings.size, bia.count("semente-cenoura")]).toEqual([12, 18]);
  expect(bia.told).toContain("no plot is free");
  expect(bia.refusal(sow)).toBe("noFreePlot");
});

test("a seed is refused and kept out of its season, and anywhere but the farm", () => {
  for (const [options, refusal] of [
    [{ day: 29 }, "outOfSeason"],
    [{ at: "vale" }, "wrongPlace"],
  ]) {
    const ana = player(options);
    expect([ana.refusal(sow), ana.count("semente-cenoura"), ana.save.energy]).toEqual([refusal, 5, 100]);
  }
});

test("day 24 is the last on which a carrot ripens in time", () => {
  const inTime = (day) => ripensInTime(player({ day }).game, player().world.crops.require("cenoura"));
  expect([inTime(24), inTime(25)]).toEqual([true, false]);
});

test("a new season clears the field before the harvest", () => {
  const ana = player({ day: 25 });
  ana.do(sow, 2);
  sleepFor(ana, 4);
  expect([ana.save.day, ana.save.plantings.size, ana.count("cenoura")]).toEqual([29, 0, 0]);
  expect(ana.readNotices().at(-1)).toMatchObject({ withered: { cenoura: 2 }, harvest: {} });
});

test("sleep works from anywhere, even at 06:00, and ends in the cabin at 06:00 with 100 energy", () => {
  const ana = player({ at: "caverna", energy: 30 });
  ana.do(sleep);
  expect(ana.save).toMatchObject({
    day: 2,
    energy: 100,
    region: "fazenda",
    place: "cabana",
    minute: 360,
    clockAt: null,
  });
});

test("a harvest at the stack's cap never blocks sleep, and waits in the field", () => {
  const ana = player({ has: { cenoura: MAX_STACK } });
  ana.do(sow);
  sleepFor(ana, 5);
  expect([ana.save.day, ana.count("cenoura"), ana.save.plantings.size]).toEqual([6, MAX_STACK, 1]);
});

test("a crop that regrows bears again without a new seed", () => {
  const { id, days, regrow } = player().world.crops.all.find(
    (crop) => crop.regrow && crop.seasons.includes("primavera"),
  );
  const ana = player({ has: { [`semente-${id}`]: 1 } });
  ana.do(sow, 1, id);
  sleepFor(ana, days);
  const first = ana.count(id);
  sleepFor(ana, regrow);
  expect(first).toBeGreaterThan(0);
  expect(ana.count(id)).toBeGreaterThan(first);
});

/** Carrots from 12 plots on each of 20 farms. */
function carrotsWith({ has = {}, daily = () => {} }) {
  let total = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const ana = player({ seed, has: { "semente-cenoura": 12, ...has } });
    ana.do(sow, 12);
    for (let night = 0; night < 4; night++) {
      daily(ana, night);
      ana.do(sleep);
    }
    expect(ana.count("cenoura")).toBeGreaterThanOrEqual(12);
    total += ana.count("cenoura");
  }
  return total;
}

test("water, sprinklers and fertiliser each raise the harvest, and going without loses no crop", () => {
  const { items } = player().world;
  const [sprinkler, fertiliser] = [
    items.all.find((item) => item.waters),
    items.all.findLast((item) => item.fertilises),
  ];
  const neglected = carrotsWith({});
  const watered = carrotsWith({ daily: (ana) => dryPlots(ana.game).length > 0 && ana.tap(water) });
  expect(watered).toBeGreaterThan(neglected + 50);
  expect(carrotsWith({ has: { [sprinkler.id]: 12 } })).toBe(watered);
  const fertilised = carrotsWith({
    has: { [fertiliser.id]: 12 },
    daily: (ana, night) => night === 0 && ana.do(fertilise, fertiliser),
  });
  expect(fertilised).toBeGreaterThan(neglected + 50);
});

test("watering costs 1 energy for three plots, once a day, and the rain does it for free", () => {
  const ana = player();
  ana.do(sow, 5);
  ana.do(water);
  expect(ana.save.energy).toBe(73);
  expect(ana.refusal(water)).toBe("nothingToWater");
  const rainyDay = Array.from({ length: 20 }, (_, day) => day + 1).find((day) => isWet(weatherOn(ana.game, day)));
  const bia = player({ day: rainyDay });
  bia.do(sow);
  expect(bia.refusal(water)).toBe("nothingToWater");
});

test("tomorrow's forecast comes true", () => {
  const ana = player({ seed: 3 });
  const seen = new Set();
  for (let night = 0; night < 40; night++) {
    const forecast = weatherOn(ana.game, ana.save.day + 1);
    ana.do(sleep);
    expect(weatherOn(ana.game)).toBe(forecast);
    seen.add(forecast);
  }
  expect(seen.size).toBeGreaterThan(2);
});

test("replanting buys the seeds that are lacking at the price shown, and sows the last harvest again", () => {
  const ana = player({ has: { "semente-cenoura": 7 } });
  ana.do(sow, 5);
  sleepFor(ana, 4);
  const gold = 3 * ana.world.crops.require("cenoura").seedPrice;
  expect(planReplanting(ana.game).gold).toBe(gold);
  expect(ana.tapRefusal(replant, gold - 1)).toBe("stale");
  ana.tap(replant, gold);
  expect([ana.save.plantings.size, ana.save.gold, ana.count("semente-cenoura"), ana.save.region]).toEqual([
    5,
    500 - gold,
    0,
    "fazenda",
  ]);
  expect(planReplanting(ana.game)).toBeUndefined();
});

test("profit a day counts the seed, and a whole season of regrowth", () => {
  expect(profitPerDay({ days: 4, price: 60, seedPrice: 20, yield: 1 })).toBe(10);
  expect(profitPerDay({ days: 7, regrow: 10, price: 50, seedPrice: 30, yield: 2 })).toBe(10);
});
