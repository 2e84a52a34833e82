import type { Weather } from "../../content/vocabulary.ts";
import { seasonOf } from "./calendar.ts";
import type { Game } from "./game.ts";
import { derivedDice, pickWeighted } from "./random.ts";

/** Derived from the save's seed, so the forecast is always right and nothing is stored. */
export function weatherOn({ save, world }: Game, day = save.day): Weather {
  if (day === 1) return "sol";
  const climate = Object.entries(world.climate[seasonOf(day)]) as [Weather, number][];
  return pickWeighted(derivedDice(save.seed, "weather", day), climate) ?? "sol";
}

export function isWet(weather: Weather): boolean {
  return weather === "chuva" || weather === "tempestade";
}
