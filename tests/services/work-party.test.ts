import { expect, test } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { landmarks, standingAfter } from "../../src/content/landmarks.ts";
import { Lookup } from "../../src/content/lookup.ts";
import { indexWorld } from "../../src/content/world.ts";
import { startCampaign } from "../../src/services/account/campaigns.ts";
import { erase } from "../../src/services/account/erasure.ts";
import { setLock } from "../../src/services/bag/locks.ts";
import { sparesOf } from "../../src/services/bag/spares.ts";
import { receive } from "../../src/services/kernel/inventory.ts";
import { projectsFinished } from "../../src/services/kernel/landmarks.ts";
import { perk } from "../../src/services/kernel/perks.ts";
import { give, giveSuggested, hashOfLoad, suggestedLoad } from "../../src/services/work-party/giving.ts";
import { partyNow, progressOf, withParty } from "../../src/services/work-party/progress.ts";
import { claimReward, rewardsOwed } from "../../src/services/work-party/share.ts";
import { player } from "../support/player.ts";

const DAY = 86_400;
const STOCK = { cenoura: 200, madeira: 900, sardinha: 200, pedra: 900 };

/** Puts a party on the player's server: the week's own, with some fields changed. */
function withWeek(ana, fields) {
  const party = { ...partyNow(ana.session), ...fields };
  const { server } = ana.session;
  ana.session = { ...ana.session, server: { ...server, workParties: withParty(server.workParties ?? [], party) } };
  return party;
}
const finish = (ana, fields) => withWeek(ana, { finishedAt: ana.session.now, ...fields });
const tap = (ana) => ana.do(giveSuggested, hashOfLoad(suggestedLoad(ana.game)));
const startOver = (game) => startCampaign(game, { name: "Bia", world: game.world, region: game.world.regions.all[0] });
const shown = (party) => `${progressOf(party).points}/${progressOf(party).target}`;

test("a day's share is capped for the user, who is one helper whatever campaign they start", () => {
  const ana = player({ has: { cenoura: 99 } });
  expect(ana.do(give, ana.item("cenoura"), 99)).toMatchObject({
    piles: { farming: 18, anything: 12 },
    isNewHelper: true,
  });
  expect(ana.count("cenoura")).toBe(89);
  ana.do(startOver);
  ana.do(receive, "cenoura", 99);
  expect(ana.refusal(give, ana.item("cenoura"), 1)).toBe("shareDone");
  ana.wait(DAY);
  expect(ana.refusal(give, ana.item("enxada"), 1)).toBe("notForWorkParty");
  expect(ana.do(give, ana.item("cenoura"), 1).isNewHelper).toBe(false);
});

test("what a full pile had no room for counts in the next week, whether or not the building was finished", () => {
  const [ana, bia] = [player(), player()];
  finish(ana, { farming: 18, gathering: 25, mining: 18, anything: 46 });
  withWeek(bia, { gathering: 25 });
  for (const each of [ana, bia]) each.wait(7 * DAY);
  expect([ana, bia].map((each) => shown(partyNow(each.session)))).toEqual(["17/90", "25/90"]);
});

test("one trade alone cannot finish a building, and nothing is taken for a pile that is full", () => {
  const ana = player({ has: STOCK });
  expect(shown(withWeek(ana, { gathering: 500, anything: 500 }))).toBe("54/90");
  expect(ana.refusal(give, ana.item("madeira"), 5)).toBe("workPartyHasEnough");
  expect(tap(ana).piles).toMatchObject({ farming: 18, mining: 12, gathering: 0, anything: 0 });
});

test("nothing locked or needed is given, and one tap takes nothing dear", () => {
  const ana = player({ day: 10, has: { madeira: 900, geodo: 9, "rei-das-tainhas": 3, agata: 3 } });
  ana.do(setLock, ana.item("madeira"), true);
  expect(sparesOf(ana.game, ({ id }) => id === "agata")).toMatchObject([{ kept: 1 }]);
  expect(ana.refusal(give, ana.item("madeira"), 1)).toBe("keptFromWorkParty");
  expect(suggestedLoad(ana.game).items).toEqual({ agata: 2 });
  ana.do(give, ana.item("agata"), 30);
  expect([ana.count("agata"), ana.refusal(give, ana.item("agata"), 1)]).toEqual([1, "keptFromWorkParty"]);
  expect(ana.do(give, ana.item("geodo"), 1).piles.mining).toBe(1);
});

test("a button gives only what it showed", () => {
  const ana = player({ has: { sardinha: 20 } });
  const mark = hashOfLoad(suggestedLoad(ana.game));
  ana.do(receive, "sardinha", 5);
  expect([ana.do(giveSuggested, mark), ana.count("sardinha")]).toEqual([undefined, 25]);
});

test("in a world with no fish, other goods stand in for it", () => {
  const { data } = builtInWorlds().require("campo");
  const items = Object.entries(data.items).map(([id, item]) => [
    id,
    item.kind === "fish" ? { ...item, kind: "loot" } : item,
  ]);
  const worlds = new Lookup([indexWorld({ ...data, items: Object.fromEntries(items) })]);
  const [dry, wet] = [player({ worlds, has: { madeira: 900 } }), player({ has: { madeira: 900 } })];
  for (const each of [dry, wet]) withWeek(each, { project: 1, gathering: 18, mining: 18, anything: 36 });
  expect(tap(dry).piles.fishing).toBe(18);
  expect(tap(wet)).toBeUndefined();
});

test.each([
  [0, 90],
  [1, 90],
  [3, 210],
  [3000, 210_000],
])("after a week of %i helpers the target is %i, and after an empty week the least", (helpers, target) => {
  const ana = player();
  finish(ana, { helpers });
  ana.wait(7 * DAY);
  expect(partyNow(ana.session)).toMatchObject({ project: 1, target, carried: 0 });
  ana.wait(7 * DAY);
  expect(partyNow(ana.session)).toMatchObject({ project: 1, target: 90 });
});

test("an unfinished building keeps its share, whether the crew grows or shrinks", () => {
  const ana = player();
  withWeek(ana, { target: 700, helpers: 2, gathering: 70, anything: 280 });
  ana.wait(7 * DAY);
  const next = partyNow(ana.session);
  expect([next.project, shown(next), shown({ ...next, earlyHelpers: 10 })]).toEqual([0, "70/140", "350/700"]);
});

test("setting the clock back reopens no week", () => {
  const ana = player();
  const party = finish(ana);
  ana.session = { ...ana.session, now: ana.session.now - 9 * DAY * 1000 };
  expect(partyNow(ana.session)).toEqual(party);
});

test("a helper is paid once, through an erasure too, until the next week ends", () => {
  const [ana, late, idle] = [player({ has: STOCK }), player({ has: STOCK }), player()];
  const { week } = tap(ana).party;
  expect(ana.refusal(claimReward, week)).toBe("noGoalReward");
  for (const each of [ana, late, idle]) finish(each);
  expect(idle.refusal(claimReward, week)).toBe("noGoalReward");
  expect(ana.refusal(give, ana.item("pedra"), 1)).toBe("workPartyOver");
  expect([ana.refusal(claimReward, week), ana.refusal(claimReward, week), ana.save.gold]).toEqual([
    undefined,
    "noGoalReward",
    1000,
  ]);

  ana.wait(DAY);
  ana.do((game) => {
    erase(game);
    startOver(game);
  });
  ana.do(receive, "sardinha", 50);
  expect(tap(ana)).toBeUndefined();
  expect(rewardsOwed(ana.game)).toEqual([]);

  expect(tap(late).piles.anything).toBe(10);
  late.wait(13 * DAY);
  expect(rewardsOwed(late.game)).toEqual([week]);
  late.wait(DAY);
  expect(rewardsOwed(late.game)).toEqual([]);
});

test("a finished building gives its perk for seven days, but not in a challenge or when switched off", () => {
  const [ana, off] = [player(), player({ settings: { switchedOff: ["workParty"] } })];
  withWeek(ana, { anything: 5 });
  expect(perk(ana.game, "luck")).toBe(0);
  for (const each of [ana, off]) finish(each);
  const inRun = { ...ana.game, save: { ...ana.save, world: "desafio:any" } };
  expect([ana.game, inRun, off.game].map((game) => perk(game, "luck"))).toEqual([5, 0, 0]);
  expect([off.refusal(give, off.item("pedra"), 1), projectsFinished(off.session)]).toEqual(["switchedOff", 1]);
  ana.wait(7 * DAY - 1);
  expect(perk(ana.game, "luck")).toBe(5);
  ana.wait(1);
  expect(perk(ana.game, "luck")).toBe(0);
});

test("projects go round the eight landmarks, and no perk touches a price", () => {
  const levels = (projects) =>
    standingAfter(projects)
      .map(({ level }) => level)
      .join("");
  expect([0, 3, 8, 10, 25].map(levels)).toEqual(["", "111", "11111111", "22111111", "43333333"]);
  expect(new Set(landmarks().map(({ id }) => id)).size).toBe(8);
  expect(
    landmarks()
      .flatMap(({ perks }) => Object.keys(perks))
      .join(),
  ).not.toContain("price");
});
