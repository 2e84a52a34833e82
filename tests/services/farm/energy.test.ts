import { expect, test } from "vitest";
import { craft } from "../../../src/services/bag/crafting.ts";
import { eat } from "../../../src/services/bag/eating.ts";
import { setLock } from "../../../src/services/bag/locks.ts";
import { eatMeal, planMeal } from "../../../src/services/bag/meals.ts";
import { collect } from "../../../src/services/finds/finds.ts";
import { travel } from "../../../src/services/kernel/travel.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { player } from "../../support/player.ts";

const chop = (game, times = 1) => collect(game, "coleta", game.world.items.require("madeira"), times);
const kinds = (ana) => ana.readNotices().map((notice) => notice.kind);

const eatUntilFull = (game) => eatMeal(game, planMeal(game));

test("10 energy offers sleep or food, and 5 is the last chance", () => {
  const ana = player({ energy: 20 });
  const warnings = [1, 2, 3].map(() => {
    ana.do(chop);
    return kinds(ana);
  });
  expect(warnings).toEqual([[], ["tired"], ["exhausted"]]);
});

test("work at the last chance is a forced sleep, and is not done", () => {
  const ana = player({ energy: 5 });
  expect(ana.refusal(chop)).toBe("collapsed");
  expect([ana.save.day, ana.save.energy, ana.count("madeira"), ana.save.skills.get("coleta")]).toEqual([2, 50, 0, 0]);
});

test("at the last chance an old button, bad input and everything that costs no energy are safe", () => {
  const ana = player({ energy: 5, has: { madeira: 2 } });
  expect(ana.tapRefusal(chop)).toBe("lastChance");
  expect(ana.refusal(collect, "pesca", ana.item("sardinha"), 1)).toBe("wrongPlace");
  ana.do(craft, ana.world.recipes.require("cerca"), 1);
  ana.do(travel, ana.world.sites.require("loja"));
  ana.wait(600);
  expect(ana.save).toMatchObject({ day: 1, energy: 5 });
});

test("eating back above a threshold arms its warning again", () => {
  const ana = player({ energy: 15, has: { pao: 1 } });
  ana.do(chop);
  expect(kinds(ana)).toEqual(["tired"]);
  ana.do(eat, ana.item("pao"), 1);
  ana.do(chop, 4);
  expect([ana.save.energy, kinds(ana)]).toEqual([10, ["tired"]]);
});

test("a sleep drops the day's warnings", () => {
  const ana = player({ energy: 10 });
  ana.do(chop);
  ana.do(sleep);
  expect(kinds(ana)).toEqual(["morning"]);
});

test.each([
  ["pao", 50, 1, 70],
  ["pao", 50, 2, 90],
  ["pao", 95, 1, 100],
  ["cogumelo-venenoso", 50, 1, 40],
  ["cogumelo-venenoso", 4, 1, 1],
])("%s at %i energy, ×%i, leaves %i", (food, energy, count, after) => {
  const ana = player({ energy, has: { [food]: 3 } });
  ana.do(eat, ana.item(food), count);
  expect([ana.save.energy, ana.count(food), ana.save.day]).toEqual([after, 3 - count, 1]);
});

test("tools and food that is not held cannot be eaten", () => {
  const ana = player({ energy: 50, has: { pao: 1 } });
  expect(ana.refusal(eat, ana.item("machado"), 1)).toBe("notFood");
  expect(ana.refusal(eat, ana.item("pao"), 2)).toBe("missingItems");
  expect([ana.count("machado"), ana.count("pao")]).toEqual([1, 1]);
});

test("eating until full takes no more than it needs, and spares what is locked or poisonous", () => {
  const ana = player({ energy: 45, has: { pao: 9, cenoura: 9, "cogumelo-venenoso": 9 } });
  ana.do(setLock, ana.item("cenoura"), true);
  ana.do(eatUntilFull);
  expect([ana.save.energy, ana.count("pao"), ana.count("cenoura"), ana.count("cogumelo-venenoso")]).toEqual([
    100, 6, 9, 9,
  ]);
  expect(ana.refusal(eatUntilFull)).toBe("alreadyFull");
  expect(player({ energy: 5 }).refusal(eatUntilFull)).toBe("noFood");
});
