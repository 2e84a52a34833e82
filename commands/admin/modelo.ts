import { refuse } from "../../src/services/kernel/refusal.ts";
import { serverWorld } from "../../src/ui/admin/options.ts";
import { bankTemplateScreen, starterTemplateScreen, worldTemplateScreen } from "../../src/ui/admin/templates.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { flag } from "../../src/ui/options.ts";

export default defineCommand({
  name: "admin modelo",
  admin: true,
  options: { mundo: serverWorld, perguntas: flag },
  async run({ bot, player, language }, { mundo, perguntas }) {
    if (mundo && perguntas) refuse("worldOrQuestions");
    const server = await bot.play.servers.get(player.guildId);
    if (mundo) return worldTemplateScreen(server, mundo);
    return perguntas ? bankTemplateScreen(server, language) : starterTemplateScreen(server, language);
  },
});
