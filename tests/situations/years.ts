import { sowBench } from "../../src/services/farm/greenhouse.ts";
import { plantTree } from "../../src/services/farm/orchard.ts";
import { markArrived } from "../../src/services/kernel/arrivals.ts";
import { type Game, TYPED } from "../../src/services/kernel/game.ts";
import { assets } from "../../src/services/kernel/perks.ts";
import { openNewBaskets } from "../../src/services/valley/basket-years.ts";
import { makeLateGame } from "../support/late-game.ts";
import { after, type Situation } from "../support/situations.ts";
import { completeValley, finishStory } from "../support/years.ts";

function settleIn(game: Game): void {
  makeLateGame(game);
  const { save, world } = game;
  const walker: Game = { ...game, trigger: { ...TYPED, mayWalk: true } };
  save.inventory = new Map([...save.inventory].filter(([id]) => !world.items.get(id)?.spot));
  assets.edit(save, ({ upgrades }) => upgrades.push("estufa", "estufa-grande"));
  for (const arrival of ["orchard", "pedlar", "completion"] as const) markArrived(game, arrival);
  for (const tree of world.trees.all.slice(1)) plantTree(walker, tree);
  sowBench(walker, 1, world.crops.require("morango"));
}

export default [
  {
    name: "an orchard, a greenhouse and the pedlar",
    commands: ["fazenda", "conquistas"],
    within: /^(pomar|estufa|mascate|vale)/,
    prepare: after(settleIn),
  },
  {
    name: "an empty orchard",
    commands: ["fazenda"],
    within: /^pomar/,
    prepare: after((game) => {
      makeLateGame(game);
      markArrived(game, "orchard");
    }),
  },
  {
    name: "a later year's baskets",
    commands: ["missoes"],
    within: /^cesto/,
    prepare: after((game) => {
      makeLateGame(game);
      finishStory(game);
      openNewBaskets(game);
    }),
  },
  {
    name: "a complete valley",
    showsNames: true,
    commands: ["conquistas"],
    within: /^vale/,
    prepare: after((game) => {
      markArrived(game, "completion");
      completeValley(game);
    }),
  },
] satisfies Situation[];
