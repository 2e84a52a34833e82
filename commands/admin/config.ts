import { configure } from "../../src/admin/settings.ts";
import { LANGUAGES } from "../../src/content/language.ts";
import { MAX_DAYS_PER_REAL_DAY } from "../../src/services/admin/settings.ts";
import { PACE, SWITCHES } from "../../src/services/kernel/server.ts";
import { serverWorld } from "../../src/ui/admin/options.ts";
import { settingsScreen, worldSettingsScreen } from "../../src/ui/admin/settings.ts";
import { togetherScreen, unusableChannelScreen } from "../../src/ui/admin/square.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { channel, decimal, flag, hidden, integer, keyword } from "../../src/ui/options.ts";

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
    praca: channel,
    idioma: keyword(LANGUAGES, (language) => `square.language.${language}`),
    recurso: keyword(SWITCHES, (name) => `switch.${name}`),
    ligado: hidden(flag),
    todos: hidden(flag),
    mundos: hidden(flag),
    juntos: hidden(flag),
    semPraca: hidden(flag),
  },
  async run(call, args) {
    const { praca, semPraca, idioma, recurso, mundo, aventura, arena, fliperama } = args;
    const changes = await configure(call, {
      channel: args.canal,
      world: mundo,
      feature: recurso?.id,
      turnOn: args.ligado,
      everyChannel: args.todos,
      pace: args.ritmo,
      daysPerRealDay: args.dias,
      trading: args.trocas,
      square: semPraca ? null : praca,
      postLanguage: idioma?.id,
      aventura,
      arena,
      fliperama,
    });
    if ("fault" in changes) return unusableChannelScreen(changes.channelId, changes.fault);
    const server = await call.bot.play.servers.get(call.player.guildId);
    const [here = ""] = call.request.channelIds;
    if (mundo || args.mundos) return worldSettingsScreen(server, changes);
    if (args.juntos || praca || semPraca || idioma || recurso) return togetherScreen(server, here, changes);
    return settingsScreen(server, here, changes);
  },
});
