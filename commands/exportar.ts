import { elsewhere, exportOf, recordsOf } from "../src/admin/personal-data.ts";
import { phrase } from "../src/content/phrase.ts";
import { TRANSLATORS } from "../src/content/translators.ts";
import { exportAccount } from "../src/services/account/export.ts";
import { activeSave, type PlayerKey } from "../src/services/kernel/save.ts";
import { action } from "../src/ui/action.ts";
import type { Call } from "../src/ui/call.ts";
import { defineCommand } from "../src/ui/command.ts";
import { button, PANEL, START } from "../src/ui/common/buttons.ts";
import { flag, hidden } from "../src/ui/options.ts";
import type { Button, Optional, Screen } from "../src/ui/screen.ts";

/** With no save there is no file, unless they ask for what is left. */
function noSaveScreen(holdsAny: boolean, wider: Optional<Button>): Screen {
  return {
    audience: "private",
    lines: [phrase("refusal.noSave"), holdsAny && phrase("export.leftovers")],
    rows: [[START, holdsAny && button("📤", phrase("export.download"), action("exportar", { resto: true })), wider]],
  };
}

async function everywhereScreen({ bot, player, language }: Call, servers: readonly PlayerKey[]): Promise<Screen> {
  const exports: Record<string, unknown> = {};
  for (const each of [player, ...servers])
    exports[each.guildId] = await exportOf(bot.play, each, TRANSLATORS[language].plain);
  return {
    audience: "private",
    lines: [phrase("export.doneEverywhere", { servers: servers.length })],
    files: [{ name: "vale-do-ipe.json", data: JSON.stringify({ servers: exports }, null, 2) }],
  };
}

export default defineCommand({
  name: "exportar",
  always: true,
  options: { resto: hidden(flag), todos: hidden(flag) },
  async run(call, { resto, todos }) {
    const servers = await elsewhere(call.bot.play, call.player);
    if (todos && servers.length > 0) return everywhereScreen(call, servers);
    const label = phrase("export.everywhere", { servers: servers.length });
    const wider = servers.length > 0 && button("🌐", label, action("exportar", { todos: true }));
    const account = await call.transact((session) => session.account);
    const records = await recordsOf(call.bot.play, call.player, TRANSLATORS[call.language].plain);
    const save = activeSave(account);
    if (!save && !resto)
      return noSaveScreen(account.parts.size + records.resetCampaigns.length + records.log.length > 0, wider);
    return {
      audience: "private",
      lines: [save ? phrase("export.done", { name: save.name }) : phrase("export.doneWithoutSave")],
      files: [{ name: "vale-do-ipe.json", data: JSON.stringify(exportAccount(account, records), null, 2) }],
      rows: [[save ? PANEL : START, wider]],
    };
  },
});
