import { plant } from "../../src/services/farm/planting.ts";
import { standAt } from "../../src/services/kernel/whereabouts.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { arrange, type Situation } from "../support/situations.ts";

export default [
  {
    name: "the morning of a harvest",
    commands: ["plantar"],
    within: /^replantar/,
    async prepare({ play, user }) {
      await arrange(play, user, (game) => {
        const farm = game.world.regions.require("fazenda");
        standAt(game, farm);
        plant(game, game.world.crops.require("cenoura"), 5);
        while (game.save.plantings.size > 0) sleep(game);
        standAt(game, farm);
      });
      return [];
    },
  },
] satisfies Situation[];
