import { expect, test } from "vitest";
import { craft } from "../../../src/services/bag/crafting.ts";
import { times } from "../../../src/services/kernel/inventory.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { sourceLines, usesOf } from "../../../src/ui/bag/sources.ts";
import { player } from "../../support/player.ts";

const fence = (game, count = 1) => craft(game, game.world.recipes.require("cerca"), count);

test("a fence is 2 wood, anywhere, for no energy", () => {
  const ana = player({ at: "praia", has: { madeira: 3 } });
  ana.do(fence);
  expect([ana.count("cerca"), ana.count("madeira"), ana.save.energy]).toEqual([1, 1, 100]);
  expect(ana.refusal(fence)).toBe("missingItems");
});

test("repeating stops when the ingredients run out", () => {
  const ana = player({ has: { madeira: 7 } });
  ana.do(fence, 999_999);
  expect([ana.count("cerca"), ana.count("madeira")]).toEqual([3, 1]);
  expect(ana.told).toContain("the ingredients ran out");
});

test("a recipe above the player's level is refused", () => {
  const recipe = player().world.recipes.all.find(({ when, machine }) => when.skills && !machine);
  expect(player({ has: recipe.ingredients }).refusal(craft, recipe, 1)).toBe("notYet");
});

test("each machine takes one batch, and delivers it after its nights", () => {
  const recipe = player().world.recipes.require("barra-cobre");
  const stocked = { levels: { mineracao: 10 }, has: times(recipe.ingredients, 3) };
  expect(player(stocked).refusal(craft, recipe, 1)).toBe("noMachine");

  const ana = player({ ...stocked, has: { ...stocked.has, [recipe.machine]: 2 } });
  ana.do(craft, recipe, 3);
  expect(ana.told).toContain("Did 2 of 3: no machine is free");
  expect([ana.count(recipe.id), ana.refusal(craft, recipe, 1)]).toEqual([0, "machinesBusy"]);
  for (let night = 0; night < recipe.nights; night++) ana.do(sleep);
  expect(ana.count(recipe.id)).toBe(2 * recipe.makes);
  expect(ana.refusal(craft, recipe, 1)).toBeUndefined();
});

test.each(["campo", "serra"])("in %s the almanac has a source for everything that is not given", (world) => {
  const ana = player({ world });
  const unexplained = ana.world.items.all.filter(
    (item) => !["tool", "trophy", "crop"].includes(item.kind) && [...sourceLines(ana.game, item)].length === 0,
  );
  expect(unexplained.map(({ id }) => id)).toEqual([]);
  expect(usesOf(ana.world, ana.item("madeira")).map(({ id }) => id)).toContain("cerca");
});
