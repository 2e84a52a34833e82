// Conditions that can never hold.
import { phrase } from "../../phrase.ts";
import type { Condition } from "../../schema/fields.ts";
import type { WorldData } from "../../schema/world.ts";
import { SEASONS } from "../../vocabulary.ts";
import type { Finding, Path } from "../problem.ts";
import { conditionsIn } from "../references.ts";
import { isBuiltInTalk } from "./talk.ts";

function weatherComes({ climate }: WorldData, { seasons, weather }: Condition): boolean {
  const inSeasons = SEASONS.filter((season) => seasons?.includes(season) ?? true);
  return weather?.some((sky) => inSeasons.some((season) => climate[season][sky])) ?? true;
}

function* checkHours(path: Path, { hours }: Pick<Condition, "hours">): Generator<Finding> {
  if (!hours || hours[0] < hours[1]) return;
  yield {
    path: [...path, "hours"],
    message: phrase("packs.world.hoursOutOfOrder"),
    suggestion: phrase("packs.fix.hours"),
  };
}

export function* checkConditions(data: WorldData): Generator<Finding> {
  for (const [id, note] of Object.entries(data.notes)) yield* checkHours(["notes", id], note);
  const deepest = Math.max(1, ...Object.values(data.places).map(({ floors }) => floors));
  for (const [path, when] of conditionsIn(data)) {
    yield* checkHours(path, when);
    const floors = path[0] === "places" ? (data.places[String(path[1])]?.floors ?? 1) : deepest;
    if ((when.floor ?? 1) > floors && !isBuiltInTalk(data, path)) {
      const related = [[...path.slice(0, 2), "floors"]];
      yield { path: [...path, "floor"], message: phrase("packs.world.floorTooDeep", { floors }), related };
    }
    // A line of dialogue that is never said costs a player nothing.
    if (path[0] !== "villagers" && !weatherComes(data, when)) {
      yield { path: [...path, "weather"], message: phrase("packs.world.weatherNeverComes"), related: [["climate"]] };
    }
  }
}
