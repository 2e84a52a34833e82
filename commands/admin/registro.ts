import { type LogEntry, readLog } from "../../src/admin/log.ts";
import { md, type Param, phrase } from "../../src/content/phrase.ts";
import { LOG_DAYS } from "../../src/services/admin/retention.ts";
import { action } from "../../src/ui/action.ts";
import { ADMIN_MENU } from "../../src/ui/admin/buttons.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { button } from "../../src/ui/common/buttons.ts";
import { mention, timestamp } from "../../src/ui/common/status.ts";
import { hidden, integer, user } from "../../src/ui/options.ts";

const LAST_PAGE = 100_000;

function lineOf({ at, adminId, playerId, action: deed }: LogEntry): Param {
  const line = md`${timestamp(at, "R")} · ${adminId ? mention(adminId) : phrase("admin.log.somebody")} ${deed}`;
  return playerId ? md`${line} → ${mention(playerId)}` : line;
}

export default defineCommand({
  name: "admin registro",
  admin: true,
  options: { jogador: user, pagina: hidden(integer(0, LAST_PAGE)) },
  async run({ bot, player }, { jogador, pagina = 0 }) {
    const { entries, hasOlder } = await readLog(bot.play, player.guildId, jogador, pagina);
    return {
      title: phrase("admin.log.title"),
      lines: [
        ...(entries.length > 0 ? entries.map(lineOf) : [phrase("admin.log.empty")]),
        md`-# ${phrase("admin.log.kept", { days: LOG_DAYS })}`,
      ],
      rows: [
        [
          pagina > 0 &&
            button("◀️", phrase("admin.log.newer"), action("admin registro", { jogador, pagina: pagina - 1 })),
          hasOlder && button("▶️", phrase("admin.log.older"), action("admin registro", { jogador, pagina: pagina + 1 })),
          ADMIN_MENU,
        ],
      ],
    };
  },
});
