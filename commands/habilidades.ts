import { joined, md, phrase } from "../src/content/phrase.ts";
import { unlockedAt } from "../src/content/unlocks.ts";
import { SKILLS, type Skill } from "../src/content/vocabulary.ts";
import { chooseProfession, professionsHeld, professionsOnOffer } from "../src/services/farm/professions.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { levelIn, pointsIn } from "../src/services/kernel/skills.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { homeRow } from "../src/ui/common/buttons.ts";
import { choiceOf } from "../src/ui/common/picker.ts";
import { dotted } from "../src/ui/common/status.ts";
import { hidden, inWorld } from "../src/ui/options.ts";
import { skillLine } from "../src/ui/panel/panel.ts";
import type { Field, Screen } from "../src/ui/screen.ts";

function skillField(game: Game, skill: Skill): Field {
  const level = levelIn(game, skill);
  const needed = game.world.skills[skill].levels[level];
  const coming = unlockedAt(game.world, skill, level + 1);
  return {
    name: skillLine(game, skill),
    lines: [
      needed === undefined
        ? phrase("skills.mastered")
        : phrase("skills.points", { points: pointsIn(game, skill), needed }),
      coming.length > 0 && phrase("skills.next", { unlocks: joined(", ", coming) }),
      ...professionsHeld(game)
        .filter((profession) => profession.skill === skill)
        .map((profession) => md`**${profession}** · ${profession.description}`),
    ],
  };
}

function skillsScreen(game: Game): Screen {
  const offered = professionsOnOffer(game);
  const choices = offered.map((entry) =>
    choiceOf(
      { entry, note: dotted(md`${phrase(`skill.${entry.skill}`)} ${entry.level}`, entry.description) },
      action("habilidades", { profissao: entry }),
    ),
  );
  return {
    title: md`⭐ ${phrase("skills.title")}`,
    lines: [...game.events, phrase(offered.length > 0 ? "skills.choose" : "skills.intro")],
    fields: SKILLS.map((skill) => skillField(game, skill)),
    rows: [{ placeholder: phrase("skills.prompt"), choices }, homeRow(game)],
  };
}

export default defineCommand({
  name: "habilidades",
  options: { profissao: hidden(inWorld((world) => world.professions)) },
  shortcut: {
    emoji: "⭐",
    label: phrase("skills.title"),
    action: action("habilidades"),
    order: 45,
    shown: (game) => SKILLS.some((skill) => levelIn(game, skill) > 0),
    promoted: (game) => professionsOnOffer(game).length > 0,
  },
  present: skillsScreen,
  play(game, { profissao }) {
    if (profissao) chooseProfession(game, profissao);
    return skillsScreen(game);
  },
});
