import { censusOf } from "../../src/admin/census.ts";
import { undoableResets } from "../../src/admin/resets.ts";
import { phrase } from "../../src/content/phrase.ts";
import { countIn } from "../../src/services/kernel/parts.ts";
import { ADMIN_MENU, WORLDS } from "../../src/ui/admin/buttons.ts";
import { countsPhrase } from "../../src/ui/admin/resets.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { datePhrase, dotted } from "../../src/ui/common/status.ts";

export default defineCommand({
  name: "admin estatisticas",
  admin: true,
  async run({ bot: { play }, player: { guildId } }) {
    const { worlds } = await play.servers.get(guildId);
    const census = await censusOf(play, guildId);
    const { running, gold, earned, daysPlayed, furthestDay, byWorld } = census;
    return {
      title: phrase("admin.stats.title"),
      lines: [
        phrase("admin.stats.size", { counts: countsPhrase(census) }),
        phrase("admin.stats.running", { running }),
        phrase("admin.stats.gold", { gold, earned }),
        phrase("admin.stats.days", { days: daysPlayed }),
        furthestDay > 0 && phrase("admin.stats.furthest", { date: datePhrase(furthestDay) }),
        phrase("admin.stats.resets", { resets: (await undoableResets(play, guildId)).length }),
      ],
      fields: [
        {
          name: phrase("admin.button.worlds"),
          lines: worlds.all.map((world) =>
            dotted(world, phrase("admin.campaigns", { campaigns: countIn(byWorld, world.id) })),
          ),
        },
      ],
      rows: [[WORLDS, ADMIN_MENU]],
    };
  },
});
