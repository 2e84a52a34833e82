import { changeSettings } from "../../src/admin/settings.ts";
import { MAX_DAYS_PER_REAL_DAY } from "../../src/services/admin/settings.ts";
import { PACE } from "../../src/services/kernel/server.ts";
import { serverWorld } from "../../src/ui/admin/options.ts";
import { settingsScreen, worldSettingsScreen } from "../../src/ui/admin/settings.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { channel, decimal, flag, hidden, integer } from "../../src/ui/options.ts";

export default defineCommand({
  name: "admin config",
  admin: true,
  options: {
    canal: channel,
    mundo: serverWorld,
    ritmo: decimal(PACE.min, PACE.max),
    dias: integer(0, MAX_DAYS_PER_REAL_DAY),
    trocas: flag,
    aventura: flag,
    arena: flag,
    fliperama: flag,
    ligado: hidden(flag),
    todos: hidden(flag),
    mundos: hidden(flag),
  },
  async run(
    { bot: { play }, player, request },
    { canal, mundo, ritmo, dias, trocas, ligado, todos, mundos, ...sideGames },
  ) {
    const changes = await changeSettings(play, player, {
      channel: canal,
      world: mundo,
      turnOn: ligado,
      everyChannel: todos,
      pace: ritmo,
      daysPerRealDay: dias,
      trading: trocas,
      ...sideGames,
    });
    const server = await play.servers.get(player.guildId);
    if (mundo || mundos) return worldSettingsScreen(server, changes);
    return settingsScreen(server, request.channelIds[0] ?? "", changes);
  },
});
