import { censusOf } from "../../src/admin/census.ts";
import { undoableResets } from "../../src/admin/resets.ts";
import { statisticsScreen } from "../../src/ui/admin/statistics.ts";
import { defineCommand } from "../../src/ui/command.ts";

export default defineCommand({
  name: "admin estatisticas",
  admin: true,
  async run({ bot: { play }, player: { guildId } }) {
    const resets = await undoableResets(play, guildId);
    return statisticsScreen(await play.servers.get(guildId), await censusOf(play, guildId), resets.length);
  },
});
