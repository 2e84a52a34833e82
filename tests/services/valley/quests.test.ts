import { expect, test } from "vitest";
import { featsOf } from "../../../src/services/feats/feats.ts";
import { collect } from "../../../src/services/finds/finds.ts";
import { countDeed } from "../../../src/services/kernel/deeds.ts";
import { stepDown } from "../../../src/services/kernel/depth.ts";
import { befriend } from "../../../src/services/kernel/friendship.ts";
import { MAX_GOLD } from "../../../src/services/kernel/inventory.ts";
import { finish } from "../../../src/services/kernel/journal.ts";
import { canFill, fillBundle, openBundles, slotsLeft } from "../../../src/services/valley/bundles.ts";
import { canHandIn, handIn, isStoryOver, openQuests, questStatus } from "../../../src/services/valley/quests.ts";
import { player } from "../../support/player.ts";
import { give, sleepFor, updatePack } from "./village.ts";

function after(questId, fields = {}) {
  const ana = player({ at: "vale", ...fields });
  for (const quest of ana.world.quests.all) {
    ana.do(finish, quest);
    if (quest.id === questId) break;
  }
  return ana;
}

test("the story opens on the second morning, and a quest is paid once", () => {
  const ana = player({ has: { madeira: 7, feno: 4 } });
  const quest = ana.world.quests.require("o-velho");
  expect(ana.refusal(handIn, quest)).toBe("questLocked");
  expect(sleepFor(ana)).toContain("Rosa is asking for you");
  expect(ana.refusal(handIn, quest)).toBe("wrongPlace");
  ana.tap(handIn, quest);
  expect(ana.refusal(handIn, quest)).toBe("alreadyFinished");
  expect([ana.save.gold, ana.count("madeira"), ana.count("limonada")]).toEqual([600, 1, 1]);
});

test("a reward that would overfill the purse takes nothing", () => {
  const ana = player({ has: { madeira: 6, feno: 4 }, gold: MAX_GOLD });
  sleepFor(ana);
  expect(() => ana.tap(handIn, ana.world.quests.require("o-velho"))).toThrow("purse");
  expect(ana.count("madeira")).toBe(6);
});

test("monsters count from the morning on which the quest opened", () => {
  const ana = after("o-velho", { day: 3 });
  const quest = ana.world.quests.require("plano-do-juca");
  ana.do(countDeed, "defeated:gosma", 5);
  sleepFor(ana);
  expect(ana.refusal(handIn, quest)).toBe("questUnmet");
  ana.do(countDeed, "defeated:gosma", 3);
  expect(canHandIn(ana.game, quest)).toBe(true);
});

test("a missed quest warns, goes away for four days, and comes back", () => {
  const ana = after("plano-do-juca", { day: 6, has: { quartzo: 3, "minerio-cobre": 5 } });
  const quest = ana.world.quests.require("diagnostico");
  expect(sleepFor(ana, 7)).toContain("last day for **A Diagnosis");
  expect(questStatus(ana.game, quest)).toEqual({ state: "open", daysLeft: 1 });
  expect(sleepFor(ana)).toContain("Time ran out");
  expect(ana.refusal(handIn, quest)).toBe("questAway");
  expect(sleepFor(ana, 4)).toContain("open again");
  ana.tap(handIn, quest);
  expect(questStatus(ana.game, quest).state).toBe("finished");
});

test("a bundle takes whole lots, no more than it needs, and brings something back to the valley", () => {
  const ana = after("costume-antigo", { has: { amora: 12, goiaba: 11 } });
  const bundle = ana.world.bundles.require("cesto-mata");
  const gatherHoney = () => ana.refusal(collect, "coleta", ana.item("mel-ipe"), 1);
  ana.do(fillBundle, bundle);
  expect([ana.count("amora"), ana.count("goiaba"), slotsLeft(ana.game, bundle)]).toEqual([0, 11, 5]);
  expect(ana.refusal(fillBundle, bundle)).toBe("nothingForBundle");
  expect(gatherHoney()).toBe("notYet");
  give(ana, bundle.items);
  ana.do(fillBundle, bundle);
  expect(Object.keys(bundle.items).filter((id) => ana.count(id) > 0)).toEqual(["amora", "pequi", "buriti"]);
  expect(gatherHoney()).toBeUndefined();
});

test("a bundle that an update leaves full can still be claimed", () => {
  const ana = after("costume-antigo", { has: { amora: 12 } });
  ana.do(fillBundle, ana.world.bundles.require("cesto-mata"));
  updatePack(ana, { bundles: { "cesto-mata": { any: 1 } } });
  ana.do(fillBundle, ana.world.bundles.require("cesto-mata"));
  expect(ana.told).toContain("Complete: Wildwood Basket");
});

test("a story that an update takes away and puts back goes on where it was", () => {
  const ana = after("o-velho", { day: 3 });
  sleepFor(ana);
  updatePack(ana, { quests: null, bundles: null, board: null, festivals: null, nights: null, achievements: null });
  sleepFor(ana, 40);
  expect(openQuests(ana.game)).toEqual([]);
  updatePack(ana, {});
  expect(openQuests(ana.game).map(({ id }) => id)).toEqual(["plano-do-juca"]);
});

test.each(["campo", "serra"])("in %s, a player who has everything at once ends the story on day 102", (world) => {
  const ana = player({ world });
  for (let floor = 1; floor < 5; floor++) ana.do(stepDown, ana.world.places.require("caverna"));
  ana.do(befriend, ana.world.villagers.require("bento"), 300);
  while (!isStoryOver(ana.game) && ana.save.day < 224) {
    sleepFor(ana);
    for (const bundle of openBundles(ana.game)) {
      give(ana, bundle.items);
      if (canFill(ana.game, bundle)) ana.tap(fillBundle, bundle);
    }
    for (const quest of openQuests(ana.game)) {
      give(ana, quest.bring);
      for (const [id, count] of Object.entries(quest.defeat)) ana.do(countDeed, `defeated:${id}`, count);
      ana.tap(handIn, quest);
    }
  }
  expect(ana.told).toContain("Ana saw the story through in 102 days");
  expect(featsOf(ana.save)).toMatchObject([{ kind: "story", day: 102 }]);
});
