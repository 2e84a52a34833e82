import { engage } from "../../src/services/cave/combat.ts";
import { encounters } from "../../src/services/cave/encounters.ts";
import { WINS_TO_LEARN } from "../../src/services/cave/stances.ts";
import { veinSurprise } from "../../src/services/cave/veins.ts";
import { countDeed } from "../../src/services/kernel/deeds.ts";
import { explore } from "../../src/services/kernel/depth.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { receive } from "../../src/services/kernel/inventory.ts";
import { standAt } from "../../src/services/kernel/whereabouts.ts";
import { arrange, type Situation } from "../support/situations.ts";

function findEverything(game: Game): void {
  const cave = game.world.places.require("caverna");
  standAt(game, cave);
  explore(game, cave, 1000);
  for (const id of ["geodo", "concrecao"]) receive(game, id, 7);
  encounters.begin(game, { id: "dinamite", cave: cave.id });
  const next = { items: { "minerio-cobre": 4, geodo: 1 }, risk: 25 };
  veinSurprise.begin(game, {
    cave: cave.id,
    ore: "minerio-cobre",
    dug: 1,
    pile: { "minerio-cobre": 6, concrecao: 1 },
    next,
  });
}

export default [
  {
    name: "a vein, an encounter, geodes and a guard",
    commands: ["status", "combater"],
    within: /^(veio|encontro|geodos|descer|profundidade)/,
    async prepare({ play, user }) {
      await arrange(play, user, findEverything);
      return [];
    },
  },
  {
    name: "a monster whose habits are known",
    commands: ["combater"],
    within: /^lutar-tudo/,
    async prepare({ play, user }) {
      await arrange(play, user, (game) => {
        standAt(game, game.world.places.require("caverna"));
        countDeed(game, "defeated:gosma", WINS_TO_LEARN);
        engage(game, game.world.monsters.require("gosma"));
      });
      return [];
    },
  },
] satisfies Situation[];
