import { expect, test } from "vitest";
import { startCampaign } from "../../../src/services/account/campaigns.ts";
import { receive } from "../../../src/services/kernel/inventory.ts";
import {
  claimReward,
  DAILY_POINTS,
  deliver,
  endOf,
  featuredKind,
  pointsGiven,
  targetAfter,
  weekOf,
} from "../../../src/services/together/goal.ts";
import { player } from "../../support/player.ts";

const DAY = 86_400;

test("a day's share is capped for the user, whatever campaign they start", () => {
  const ana = player({ has: { cenoura: 99 } });
  expect(ana.do(deliver, ana.item("cenoura"), 99)).toBe(DAILY_POINTS);
  expect(ana.count("cenoura")).toBe(featuredKind(ana.session) === "crop" ? 89 : 69);
  ana.do((game) => startCampaign(game, { name: "Outra", world: game.world, region: game.world.regions.all[0] }));
  ana.do(receive, "cenoura", 99);
  expect(ana.refusal(deliver, ana.item("cenoura"), 1)).toBe("shareDone");
  ana.wait(DAY);
  expect(ana.do(deliver, ana.item("cenoura"), 99)).toBe(DAILY_POINTS);
  expect(ana.refusal(deliver, ana.item("enxada"), 1)).toBe("notForFair");
});

test("weeks turn on Monday at midnight UTC, and the featured produce varies", () => {
  const ana = player();
  expect(new Date(endOf(weekOf(ana.session))).toISOString()).toBe("2027-01-11T00:00:00.000Z");
  const kinds = new Set();
  for (let weeks = 0; weeks < 30; weeks++) {
    kinds.add(featuredKind(ana.session));
    ana.wait(7 * DAY);
  }
  expect(kinds.size).toBe(4);
});

test("the target grows with last week's helpers", () => {
  const targets = [0, 1, 9, 999].map(targetAfter);
  expect(targets).toEqual([90, 90, 450, 45_000]);
});

test("a helper claims a met goal once, until the next week ends", () => {
  const [ana, late, idle] = [player({ has: { cenoura: 9 } }), player({ has: { cenoura: 9 } }), player()];
  const met = { week: weekOf(ana.session), points: 90, target: 90 };
  for (const helper of [ana, late]) helper.do(deliver, ana.item("cenoura"), 1);
  expect(idle.refusal(claimReward, met)).toBe("noGoalReward");
  expect(ana.refusal(claimReward, { ...met, points: 89 })).toBe("noGoalReward");
  ana.wait(7 * DAY);
  expect([ana.refusal(claimReward, met), ana.refusal(claimReward, met)]).toEqual([undefined, "noGoalReward"]);
  expect(ana.save.gold).toBe(1000);
  late.wait(21 * DAY);
  expect(late.refusal(claimReward, met)).toBe("noGoalReward");
  late.do(deliver, late.item("cenoura"), 1);
  expect(pointsGiven(late.game, met.week)).toBe(0);
});
