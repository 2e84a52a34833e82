// Quests, bundles, festivals and achievements that could not work as written.
import { phrase } from "../../phrase.ts";
import type { WorldData } from "../../schema/world.ts";
import type { Finding } from "../problem.ts";
import { select } from "../select.ts";

const DECIDED_ON_WAKING = ["quests", "nights", "achievements"];

function* checkFestivals({ festivals }: WorldData): Generator<Finding> {
  const byDate = new Map<string, string>();
  for (const [id, { season, day }] of Object.entries(festivals)) {
    const other = byDate.get(`${season} ${day}`);
    byDate.set(`${season} ${day}`, id);
    if (!other) continue;
    const related = [["festivals", other, "day"]];
    yield { path: ["festivals", id, "day"], message: phrase("packs.world.festivalsClash", { other }), related };
  }
}

export function* checkVillage(data: WorldData): Generator<Finding> {
  for (const section of DECIDED_ON_WAKING) {
    for (const [path] of select(data, `${section}.*.when.hours`)) {
      yield { path, message: phrase("packs.world.hoursOnWaking"), suggestion: phrase("packs.fix.removeField") };
    }
  }
  for (const [id, { items, any = 1, asks = Infinity }] of Object.entries(data.bundles)) {
    const listed = Math.min(asks, Object.keys(items).length);
    if (listed >= any) continue;
    const related = [["bundles", id, "any"]];
    yield { path: ["bundles", id, "items"], message: phrase("packs.world.bundleTooShort", { listed }), related };
  }
  for (const [id, { counts, when }] of Object.entries(data.achievements)) {
    if (Object.keys({ ...counts, ...when }).length > 0) continue;
    yield { path: ["achievements", id], message: phrase("packs.world.noGoal") };
  }
  yield* checkFestivals(data);
}
