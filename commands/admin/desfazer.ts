import { phrase } from "../../src/content/phrase.ts";
import { action } from "../../src/discord/action.ts";
import { defineCommand } from "../../src/discord/command.ts";
import { MAX_BUTTONS } from "../../src/discord/components.ts";
import { carried } from "../../src/discord/options.ts";
import { resetsScreen, scopePhrase, undoDone } from "../../src/discord/screens/admin/resets.ts";
import { pageOf } from "../../src/discord/screens/paging.ts";
import { campaignsIn, undoableResets, undoReset } from "../../src/play/resets.ts";

export default defineCommand({
  name: "admin desfazer",
  admin: true,
  options: { id: carried, pagina: carried },
  async run({ bot: { play }, player }, { id, pagina }) {
    const server = await play.servers.get(player.guildId);
    if (id !== undefined) {
      return undoDone(
        await undoReset(play, player, id, (scope) => phrase("admin.log.undid", { scope: scopePhrase(server, scope) })),
      );
    }
    const page = pageOf(await undoableResets(play, player.guildId), MAX_BUTTONS, pagina, action("admin desfazer"));
    return resetsScreen(server, page, await Promise.all(page.shown.map((reset) => campaignsIn(play, reset))));
  },
});
