// The surprises that wait, as the panel and the result of work offer them.

import { isPastLastCall } from "../../services/kernel/clock.ts";
import type { Game } from "../../services/kernel/game.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { encounterOffer, veinOffer } from "../cave/offers.ts";
import { biteOffer } from "../fishing/offer.ts";
import { moundOffer, secretOffer } from "../museum/offers.ts";
import { type Optional, present } from "../screen.ts";
import type { SurpriseOffer } from "./surprise-offer.ts";

/** More would not fit a phone. The others show as these are taken. */
const MOST_SHOWN = 2;

/** A feature adds a line. Its function goes in a file that imports no result screen, since those import this. */
const OFFERS: readonly ((game: Game) => Optional<SurpriseOffer>)[] = [
  biteOffer,
  veinOffer,
  encounterOffer,
  secretOffer,
  moundOffer,
];

/** They take no energy, so only the day's end puts them out of reach. */
export function surpriseOffers(game: Game): SurpriseOffer[] {
  if (isPastLastCall(game.save)) return [];
  return glance(game, (seen) => present(OFFERS.map((offer) => offer(seen)))).slice(0, MOST_SHOWN);
}
