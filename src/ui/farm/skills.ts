import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import { unlockedAt } from "../../content/unlocks.ts";
import { SKILLS, type Skill } from "../../content/vocabulary.ts";
import { professionsHeld, professionsOnOffer } from "../../services/farm/professions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { levelIn, pointsIn, progressIn } from "../../services/kernel/skills.ts";
import { action } from "../action.ts";
import { homeRow } from "../common/buttons.ts";
import { firstFew } from "../common/lists.ts";
import { describePerks } from "../common/perks.ts";
import { choiceOf } from "../common/picker.ts";
import { bar, dotted } from "../common/status.ts";
import { eventsOr, type Field, type Screen } from "../screen.ts";

const SKILL_EMOJI: Record<Skill, string> = {
  coleta: "🧺",
  cultivo: "🌱",
  pesca: "🎣",
  mineracao: "⛏️",
  combate: "⚔️",
};

function skillField(game: Game, skill: Skill): Field {
  const level = levelIn(game, skill);
  const needed = game.world.skills[skill].levels[level];
  const held = professionsHeld(game).filter((profession) => profession.skill === skill);
  const professions = held.map(({ name, perks }) => md`-# 🎓 **${name}**: ${joined(", ", describePerks(perks))}`);
  const name = md`${SKILL_EMOJI[skill]} ${bar(progressIn(game, skill), 5)} ${phrase(`skill.${skill}`)} **${level}**`;
  if (needed === undefined) return { name, lines: held.length > 0 ? professions : [phrase("skills.mastered")] };

  const coming = unlockedAt(game.world, skill, level + 1);
  const unlocks = coming.length > 0 ? firstFew(coming, 2) : phrase("skills.extras");
  return {
    name: dotted(name, md`${pointsIn(game, skill)}/${needed}`),
    lines: [md`-# ${phrase("skills.next", { unlocks })}`, ...professions],
  };
}

export function skillsScreen(game: Game): Screen {
  const offered = professionsOnOffer(game);
  const choices = offered.map((entry) =>
    choiceOf(
      { entry, note: dotted(md`${phrase(`skill.${entry.skill}`)} ${entry.level}`, ...describePerks(entry.perks)) },
      action("habilidades", { profissao: entry }),
    ),
  );
  const advice =
    offered.length > 0 ? phrase("skills.choose") : professionsHeld(game).length === 0 && phrase("skills.intro");
  return {
    title: md`⭐ ${phrase("skills.title")}`,
    lines: eventsOr(game, [advice]),
    fields: SKILLS.map((skill) => skillField(game, skill)),
    rows: [{ placeholder: phrase("skills.prompt"), choices }, homeRow(game)],
  };
}

/** Every skill's level, on one line. */
export function levelsLine(game: Game): Param {
  return dotted(...SKILLS.map((skill) => md`${SKILL_EMOJI[skill]}\u00a0${levelIn(game, skill)}`));
}
