import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { flag, hidden } from "../src/discord/options.ts";
import type { Screen } from "../src/discord/screen.ts";
import { button, PANEL, START } from "../src/discord/screens/buttons.ts";
import { VOICES } from "../src/discord/voices.ts";
import { recordsOf } from "../src/play/personal-data.ts";
import { exportAccount } from "../src/services/account/export.ts";
import { activeSave } from "../src/services/save.ts";

/** With no save there is no file, unless they ask for what is left. */
function noSaveScreen(holdsAny: boolean): Screen {
  return {
    audience: "private",
    lines: [phrase("refusal.noSave"), holdsAny && phrase("export.leftovers")],
    rows: [[START, holdsAny && button("📤", phrase("export.download"), action("exportar", { resto: true }))]],
  };
}

export default defineCommand({
  name: "exportar",
  always: true,
  options: { resto: hidden(flag) },
  async run(call, { resto }) {
    const account = await call.visit((visit) => visit.account);
    const records = await recordsOf(call.bot.play, call.player, VOICES[call.language].plain);
    const save = activeSave(account);
    if (!save && !resto)
      return noSaveScreen(account.parts.size + records.resetCampaigns.length + records.log.length > 0);
    return {
      audience: "private",
      lines: [save ? phrase("export.done", { name: save.name }) : phrase("export.doneWithoutSave")],
      files: [{ name: "vale-do-ipe.json", data: JSON.stringify(exportAccount(account, records), null, 2) }],
      rows: [[save ? PANEL : START]],
    };
  },
});
