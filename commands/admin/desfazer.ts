import { campaignsIn, undoableResets, undoReset } from "../../src/admin/resets.ts";
import { action } from "../../src/ui/action.ts";
import { resetsScreen, undoDone } from "../../src/ui/admin/resets.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { pageOf } from "../../src/ui/common/paging.ts";
import { hiddenNumber } from "../../src/ui/options.ts";
import { MAX_BUTTONS } from "../../src/ui/screen.ts";

export default defineCommand({
  name: "admin desfazer",
  admin: true,
  options: { id: hiddenNumber, pagina: hiddenNumber },
  async run({ bot: { play }, player }, { id, pagina }) {
    if (id !== undefined) return undoDone(await undoReset(play, player, id));
    const server = await play.servers.get(player.guildId);
    const page = pageOf(await undoableResets(play, player.guildId), MAX_BUTTONS, pagina, action("admin desfazer"));
    return resetsScreen(server, page, await Promise.all(page.shown.map((reset) => campaignsIn(play, reset))));
  },
});
