import { beside, DIRECTIONS, type Direction, featureAt, type TileContent, tileId } from "./map.ts";
import type { SavedJourney } from "./state.ts";

/** The shortest walk to a wanted tile of the trainer's area, or undefined if there is none. */
export function routeTo(journey: SavedJourney, isWanted: (feature: TileContent) => boolean): Direction[] | undefined {
  const reached = new Map([[tileId(journey.at), { at: journey.at, route: [] as Direction[] }]]);
  // The map is also the queue: the loop goes on through the tiles that it adds.
  for (const { at, route } of reached.values()) {
    const feature = featureAt(journey, at);
    if (isWanted(feature)) return route;
    if (route.length > 0 && ["obstacle", "onward", "back"].includes(feature.kind)) continue;
    for (const direction of DIRECTIONS) {
      const next = beside(at, direction);
      if (!reached.has(tileId(next))) reached.set(tileId(next), { at: next, route: [...route, direction] });
    }
  }
  return undefined;
}

/** To the next stage, or to the gate if that stage is in another area. Empty once the trainer stands on it. */
export function routeOnward(journey: SavedJourney): Direction[] {
  const isNext = (feature: TileContent): boolean =>
    feature.kind === "stage" && feature.stage.number === journey.stagesWon + 1;
  return routeTo(journey, isNext) ?? routeTo(journey, ({ kind }) => kind === "onward") ?? [];
}
