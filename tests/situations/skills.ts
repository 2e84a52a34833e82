import { SKILLS } from "../../src/content/vocabulary.ts";
import { chooseProfession, professionsOnOffer } from "../../src/services/farm/professions.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { after, type Situation } from "../support/situations.ts";

function oneChoiceLeft(level: number): (game: Game) => void {
  return (game) => {
    game.save.skills = new Map(SKILLS.map((skill) => [skill, game.world.skills[skill].levels[level - 1] ?? 0]));
    for (const skill of [...SKILLS.slice(1), ...(level === 10 ? SKILLS : [])]) {
      const profession = professionsOnOffer(game).findLast((each) => each.skill === skill);
      if (profession) chooseProfession(game, profession);
    }
  };
}

export default [5, 7, 10].map((level) => ({
  name: `a farmer of level ${level} with one profession left to choose`,
  commands: ["habilidades"],
  within: /^habilidades/,
  prepare: after(oneChoiceLeft(level)),
})) satisfies Situation[];
