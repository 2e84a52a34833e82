import { defineCommand } from "../../src/discord/command.ts";
import { classScreen } from "../../src/discord/screens/admin/class.ts";
import { classSheets } from "../../src/discord/screens/admin/class-sheets.ts";
import { VOICES } from "../../src/discord/voices.ts";
import { gradebookOf } from "../../src/play/gradebook.ts";

export default defineCommand({
  name: "admin turma",
  admin: true,
  async run({ bot, player, language }) {
    const gradebook = await gradebookOf(bot.play, player.guildId);
    return classScreen(gradebook, await classSheets(gradebook, VOICES[language].plain));
  },
});
