import { chooseProfession, professionsOnOffer } from "../../src/services/farm/professions.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { makeLateGame } from "../support/late-game.ts";
import { after, type Situation } from "../support/situations.ts";

function chooseAllButOne(game: Game): void {
  makeLateGame(game);
  for (let chosen = 0; chosen < 9; chosen++) {
    const profession = professionsOnOffer(game).at(-1);
    if (profession) chooseProfession(game, profession);
  }
}

export default [
  {
    name: "a farmer with one profession left to choose",
    commands: ["habilidades"],
    within: /^habilidades/,
    prepare: after(chooseAllButOne),
  },
] satisfies Situation[];
