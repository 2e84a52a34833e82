import { phrase } from "../src/content/phrase.ts";
import { defineCommand } from "../src/discord/command.ts";
import { PANEL } from "../src/discord/screens/buttons.ts";
import { exportAccount } from "../src/services/account/export.ts";

export default defineCommand({
  name: "exportar",
  always: true,
  play: (game) => ({
    audience: "private",
    lines: [phrase("export.done", { name: game.save.name })],
    files: [{ name: "vale-do-ipe.json", data: JSON.stringify(exportAccount(game), null, 2) }],
    rows: [[PANEL]],
  }),
});
