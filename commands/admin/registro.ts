import { readLog } from "../../src/admin/log.ts";
import { logScreen } from "../../src/ui/admin/log.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { hidden, integer, user } from "../../src/ui/options.ts";

const LAST_PAGE = 100_000;

export default defineCommand({
  name: "admin registro",
  admin: true,
  options: { jogador: user, pagina: hidden(integer(0, LAST_PAGE)) },
  async run({ bot, player }, { jogador, pagina = 0 }) {
    return logScreen(await readLog(bot.play, player.guildId, jogador, pagina), jogador, pagina);
  },
});
