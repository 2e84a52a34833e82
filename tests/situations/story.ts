import type { Game } from "../../src/services/kernel/game.ts";
import { finish } from "../../src/services/kernel/journal.ts";
import { advanceStory } from "../../src/services/valley/quests.ts";
import { after, type Situation } from "../support/situations.ts";

function reachFinale(game: Game): void {
  game.save.day = 110;
  for (const quest of game.world.quests.all.slice(0, -1)) finish(game, quest);
  advanceStory(game);
}

export default [
  {
    name: "the story's last chapter",
    showsNames: true,
    commands: ["missoes"],
    within: /^miss(oes|ao-(entregar|cena|mostrar))/,
    prepare: after(reachFinale),
  },
] satisfies Situation[];
