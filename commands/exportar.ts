import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import type { Call } from "../src/discord/call.ts";
import { defineCommand } from "../src/discord/command.ts";
import { flag, hidden } from "../src/discord/options.ts";
import type { Button, Optional, Screen } from "../src/discord/screen.ts";
import { button, PANEL, START } from "../src/discord/screens/buttons.ts";
import { VOICES } from "../src/discord/voices.ts";
import { elsewhere, exportOf, recordsOf } from "../src/play/personal-data.ts";
import { exportAccount } from "../src/services/account/export.ts";
import { activeSave, type PlayerKey } from "../src/services/save.ts";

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
    exports[each.guildId] = await exportOf(bot.play, each, VOICES[language].plain);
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
    const account = await call.visit((visit) => visit.account);
    const records = await recordsOf(call.bot.play, call.player, VOICES[call.language].plain);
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
