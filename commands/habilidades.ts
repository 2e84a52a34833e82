import { phrase } from "../src/content/phrase.ts";
import { chooseProfession } from "../src/services/farm/professions.ts";
import { hasAnyLevel } from "../src/services/kernel/skills.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { skillsScreen } from "../src/ui/farm/skills.ts";
import { hidden, inWorld } from "../src/ui/options.ts";

export default defineCommand({
  name: "habilidades",
  options: { profissao: hidden(inWorld("professions")) },
  shortcut: {
    emoji: "⭐",
    label: phrase("skills.title"),
    action: action("habilidades"),
    order: 45,
    shown: hasAnyLevel,
  },
  whenStale: skillsScreen,
  play(game, { profissao }) {
    if (profissao) chooseProfession(game, profissao);
    return skillsScreen(game);
  },
});
