import { gradebookOf } from "../../src/admin/gradebook.ts";
import { TRANSLATORS } from "../../src/content/translators.ts";
import { classScreen } from "../../src/ui/admin/class.ts";
import { classSheets } from "../../src/ui/admin/class-sheets.ts";
import { defineCommand } from "../../src/ui/command.ts";

export default defineCommand({
  name: "admin turma",
  admin: true,
  async run({ bot, player, language }) {
    const gradebook = await gradebookOf(bot.play, player.guildId);
    return classScreen(gradebook, await classSheets(gradebook, TRANSLATORS[language].plain));
  },
});
