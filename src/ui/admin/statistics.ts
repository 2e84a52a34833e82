import { phrase } from "../../content/phrase.ts";
import type { Census } from "../../services/admin/census.ts";
import { countIn } from "../../services/kernel/parts.ts";
import type { Server } from "../../services/kernel/server.ts";
import { datePhrase, dotted } from "../common/status.ts";
import type { Screen } from "../screen.ts";
import { ADMIN_MENU, WORLDS } from "./buttons.ts";
import { countsPhrase } from "./resets.ts";

export function statisticsScreen({ worlds }: Server, census: Census, resets: number): Screen {
  const { running, gold, earned, daysPlayed, furthestDay, byWorld } = census;
  const worldLines = worlds.all.map((world) =>
    dotted(world, phrase("admin.campaigns", { campaigns: countIn(byWorld, world.id) })),
  );
  return {
    title: phrase("admin.stats.title"),
    lines: [
      phrase("admin.stats.size", { counts: countsPhrase(census) }),
      phrase("admin.stats.running", { running }),
      phrase("admin.stats.gold", { gold, earned }),
      phrase("admin.stats.days", { days: daysPlayed }),
      furthestDay > 0 && phrase("admin.stats.furthest", { date: datePhrase(furthestDay) }),
      census.runs > 0 && phrase("challenge.admin.players", { runs: census.runs }),
      phrase("admin.stats.resets", { resets }),
    ],
    fields: [{ name: phrase("admin.button.worlds"), lines: worldLines }],
    rows: [[ADMIN_MENU, WORLDS]],
  };
}
