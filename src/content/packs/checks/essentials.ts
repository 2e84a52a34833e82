// What the rules and the screens take for granted in every world.
import { LANGUAGES } from "../../language.ts";
import { phrase } from "../../phrase.ts";
import type { WorldData } from "../../schema/world.ts";
import { CABIN, FARM, SEASONS, TOOLS } from "../../vocabulary.ts";
import { MAX_PLACES_PER_REGION, MAX_REGIONS } from "../limits.ts";
import type { Finding } from "../problem.ts";

function* checkRequiredEntries({ regions, places, items }: WorldData): Generator<Finding> {
  if (!regions[FARM]) yield { path: ["regions", FARM], message: phrase("packs.world.noFarm", { id: FARM }) };
  if (places[CABIN]?.kind !== "cabin" || places[CABIN].region !== FARM) {
    yield { path: ["places", CABIN], message: phrase("packs.world.noCabin", { id: CABIN, region: FARM }) };
  }
  if (!Object.values(places).some(({ kind }) => kind === "shop")) {
    yield { path: ["places"], message: phrase("packs.world.noShop") };
  }
  for (const id of Object.values(TOOLS)) {
    if (items[id]?.kind !== "tool") yield { path: ["items", id], message: phrase("packs.world.noTool", { id }) };
  }
}

function* checkScreens({ regions, places }: WorldData): Generator<Finding> {
  if (Object.keys(regions).length > MAX_REGIONS) {
    yield { path: ["regions"], message: phrase("packs.world.tooManyRegions", { limit: MAX_REGIONS }) };
  }
  const counts = new Map<string, number>();
  for (const [id, { region }] of Object.entries(places)) {
    counts.set(region, (counts.get(region) ?? 0) + 1);
    if (counts.get(region) !== MAX_PLACES_PER_REGION + 1) continue;
    const message = phrase("packs.world.tooManyPlaces", { region, limit: MAX_PLACES_PER_REGION });
    yield { path: ["places", id, "region"], message };
  }
}

function* checkSettings({ seedName, climate, skills }: WorldData): Generator<Finding> {
  if (LANGUAGES.some((language) => !seedName[language].includes("{crop}"))) {
    yield { path: ["seedName"], message: phrase("packs.world.seedNameWithoutCrop", { marker: "{crop}" }) };
  }
  for (const season of SEASONS) {
    if (Object.keys(climate[season]).length === 0)
      yield { path: ["climate", season], message: phrase("packs.world.noWeather") };
  }
  for (const [skill, { levels }] of Object.entries(skills)) {
    if (levels.some((points, index) => points <= (levels[index - 1] ?? 0))) {
      yield { path: ["skills", skill, "levels"], message: phrase("packs.world.levelsOutOfOrder") };
    }
  }
}

export function* checkEssentials(data: WorldData): Generator<Finding> {
  yield* checkRequiredEntries(data);
  yield* checkScreens(data);
  yield* checkSettings(data);
}
