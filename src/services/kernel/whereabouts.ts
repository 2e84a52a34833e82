import { CABIN, FARM, type PlaceKind } from "../../content/vocabulary.ts";
import { isPlace, type Place, type Region, type Site } from "../../content/world.ts";
import type { Game } from "./game.ts";

export function regionOf({ save, world }: Game): Region {
  return world.regions.require(save.region);
}

export function placeOf({ save, world }: Game): Place | undefined {
  return save.place === null ? undefined : world.places.get(save.place);
}

export function siteOf(game: Game): Site {
  return placeOf(game) ?? regionOf(game);
}

/** The places of a kind, the nearest first: where the player is, then their region, then the rest. */
export function placesOfKind({ save, world }: Game, kind: PlaceKind): Place[] {
  const nearness = (place: Place): number => Number(place.id === save.place) + Number(place.region === save.region);
  return world.places.all.filter((place) => place.kind === kind).sort((a, b) => nearness(b) - nearness(a));
}

export function standAt({ save }: Game, site: Site): void {
  save.region = isPlace(site) ? site.region : site.id;
  save.place = isPlace(site) ? site.id : null;
}

export function goHome(game: Game): void {
  standAt(game, game.world.places.require(CABIN));
}

/** A pack update may have moved or removed the ground under a player's feet. */
export function settlePosition(game: Game): void {
  const { save, world } = game;
  standAt(game, placeOf(game) ?? world.regions.get(save.region) ?? world.regions.require(FARM));
}
