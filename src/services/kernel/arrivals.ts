// The day on which each late feature was introduced. Until then it is out of sight.
import { z } from "zod";
import type { Game } from "./game.ts";
import { definePart, entryIn } from "./parts.ts";
import { refuse } from "./refusal.ts";

export type Arrival = "orchard" | "pedlar" | "greenhouse" | "completion" | "baskets" | "epilogue";

const arrivals = definePart("arrivals", z.record(z.string(), z.int()), {}, "assume");

export function dayOfArrival({ save }: Game, arrival: Arrival): number | undefined {
  return entryIn(arrivals.read(save), arrival);
}

export function hasArrived(game: Game, arrival: Arrival): boolean {
  return dayOfArrival(game, arrival) !== undefined;
}

export function requireArrived(game: Game, arrival: Arrival): void {
  if (!hasArrived(game, arrival)) refuse("notArrived");
}

export function markArrived({ save }: Game, arrival: Arrival): void {
  arrivals.write(save, { ...arrivals.read(save), [arrival]: save.day });
}

/** Infinite before the first. */
export function daysSinceLastArrival({ save }: Game): number {
  return save.day - Math.max(...Object.values(arrivals.read(save)));
}
