import type { Item, Site } from "../../content/world.ts";

/** A day has 18 to 38 strokes of work, so this brings one or two surprises a day, all kinds together. */
const SURPRISE_PERCENT_A_STROKE = 5;

/** What one stretch of gathering, fishing or mining brought. It is in the bag already. */
export interface Haul {
  readonly item: Item;
  readonly site: Site;
  readonly strokes: number;
  /** How many of the item came, extras included. */
  readonly count: number;
}

/** The chance that a surprise turned up in any stroke, so that `vezes` is as lucky as single taps. */
export function surprisePercent({ strokes }: Haul, percentAStroke = SURPRISE_PERCENT_A_STROKE): number {
  return 100 * (1 - (1 - percentAStroke / 100) ** strokes);
}
