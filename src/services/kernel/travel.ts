import { phrase } from "../../content/phrase.ts";
import { FARM, type PlaceKind } from "../../content/vocabulary.ts";
import { isPlace, type Place, type Site } from "../../content/world.ts";
import { endFight, fightOf } from "./fight.ts";
import { type Game, record } from "./game.ts";
import { Refusal, refuse } from "./refusal.ts";
import { takeTurn } from "./turn.ts";
import { placesOfKind, siteOf, standAt } from "./whereabouts.ts";

export function travel(game: Game, site: Site): void {
  if (siteOf(game).id === site.id) return;
  takeTurn(game);
  if (fightOf(game)) {
    endFight(game);
    record(game, "fled");
  }
  standAt(game, site);
}

/** What is done outdoors works from any place of that region. */
export function isWithinReach({ save }: Game, site: Site): boolean {
  return site.id === (isPlace(site) ? save.place : save.region);
}

/** Puts the player at a site for an action there: by stepping outside, or by a walk that they agreed to. */
export function requireAt(game: Game, site: Site): void {
  if (siteOf(game).id !== site.id) requireNoFight(game);
  if (isWithinReach(game, site)) standAt(game, site);
  else if (game.trigger.mayWalk) travel(game, site);
  else throw new Refusal(phrase("refusal.wrongPlace", { site }), site);
}

/** A game action at a site, which cannot be taken during a fight. */
export function takeTurnAt(game: Game, site: Site): void {
  requireNoFight(game);
  requireAt(game, site);
  takeTurn(game);
}

/** As `requireAt`, for the nearest place of a kind. */
export function requirePlace(game: Game, kind: PlaceKind): Place {
  const place = placesOfKind(game, kind)[0] ?? refuse("noSuchPlace");
  requireAt(game, place);
  return place;
}

export function requireFarm(game: Game): void {
  requireAt(game, game.world.regions.require(FARM));
}

export function requireNoFight(game: Game): void {
  const fight = fightOf(game);
  if (fight) refuse("inFight", { monster: fight.monster });
}
