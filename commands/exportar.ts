import { elsewhere, exportsOf, recordsOf } from "../src/admin/personal-data.ts";
import { TRANSLATORS } from "../src/content/translators.ts";
import { activeSave } from "../src/services/kernel/save.ts";
import { exportEverywhereScreen, exportScreen, nothingToExportScreen } from "../src/ui/account/export.ts";
import { defineCommand } from "../src/ui/command.ts";
import { flag, hidden } from "../src/ui/options.ts";

export default defineCommand({
  name: "exportar",
  always: true,
  options: { resto: hidden(flag), todos: hidden(flag) },
  async run(call, { resto, todos }) {
    const { play } = call.bot;
    const t = TRANSLATORS[call.language].plain;
    const others = await elsewhere(play, call.player);
    if (todos && others.length > 0) {
      return exportEverywhereScreen(await exportsOf(play, [call.player, ...others], t), others.length);
    }
    const account = await call.transact((session) => session.account);
    const records = await recordsOf(play, call.player, t);
    const screen = activeSave(account) || resto ? exportScreen : nothingToExportScreen;
    return screen(account, records, others.length);
  },
});
