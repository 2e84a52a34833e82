import { expect, test } from "vitest";
import { openPageRun, scorePageRun, startStepped, takeStep } from "../../../src/services/arcade/cabinet.ts";
import { newRun } from "../../../src/services/arcade/simulation.ts";
import { featsOf } from "../../../src/services/feats/feats.ts";
import { contenderOf } from "../../../src/services/feats/records.ts";
import { LAST_CALL, startClock } from "../../../src/services/kernel/clock.ts";
import { player } from "../../support/player.ts";

const lost = (score, mode = "pc") => ({ ...newRun(mode), hearts: 0, score });
const won = (score) => ({ ...newRun("pc"), score, swarm: { x: 0, heading: 1, lives: Array(18).fill(0) } });

test("each mode keeps its own best, and a bad run costs the farm nothing", () => {
  const ana = player();
  const { gold } = ana.save;
  ana.do(scorePageRun, 1, lost(-450));
  expect(ana.save.gold).toBe(gold);
  ana.do(scorePageRun, 2, lost(200));
  expect(ana.told).toContain("The old one was -450");
  ana.do(scorePageRun, 3, lost(10));
  ana.do(scorePageRun, 4, lost(5, "mobile"));
  expect(Object.fromEntries(ana.save.scores)).toMatchObject({ "arcade:pc": 200, "arcade:mobile": 5 });
  expect(ana.save.gold).toBe(gold + 10);
});

test("wins bring one trophy, and gold and seeds worth no more than the day's allowance", () => {
  const ana = player();
  const { gold, inventory } = ana.save;
  for (const run of [1, 2, 3, 4, 5]) ana.do(scorePageRun, run, won(2340));
  const seeds = ana.world.crops.all.map(({ id, seedPrice }) => {
    return (ana.count(`semente-${id}`) - (inventory.get(`semente-${id}`) ?? 0)) * seedPrice;
  });
  const seedWorth = seeds.reduce((total, worth) => total + worth);
  expect(seedWorth).toBeGreaterThan(0);
  expect(ana.save.gold - gold + seedWorth).toBe(300);
  expect(ana.count("trofeu-fliperama")).toBe(1);
  expect([featsOf(ana.save), contenderOf(ana.save)]).toMatchObject([[{ kind: "fliperama" }], undefined]);
  ana.do(scorePageRun, 6, won(2400));
  expect(contenderOf(ana.save)).toMatchObject({ before: 2340, value: 2400 });
});

test("a run is scored once, and only when it has ended", () => {
  const ana = player();
  expect(ana.refusal(scorePageRun, 1, newRun("pc"))).toBe("arcadeBadLog");
  ana.do(scorePageRun, 1, lost(40));
  expect(ana.refusal(scorePageRun, 1, lost(900))).toBe("arcadeLinkUsed");
});

test.each([
  ["starting by turns", startStepped],
  ["a step", (game) => takeStep(game, "stay")],
  ["opening the page", (game) => openPageRun(game, 1)],
])("%s pauses the farm's clock, and is refused at the last call or when the game is off", (_, rule) => {
  const ana = player();
  ana.do(startStepped);
  ana.do(startClock);
  ana.do(rule);
  expect(ana.save.clockAt).toBeNull();
  expect(player({ minute: LAST_CALL }).refusal(rule)).toBe("tooLateToPause");
  expect(player({ settings: { closedSideGames: ["fliperama"] } }).refusal(rule)).toBe("sideGameClosed");
});
