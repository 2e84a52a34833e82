import { phrase } from "../../content/phrase.ts";
import { duelOf } from "../../services/fishing/duel.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { SurpriseOffer } from "../common/surprise-offer.ts";
import type { Optional } from "../screen.ts";

export function biteOffer(game: Game): Optional<SurpriseOffer> {
  const duel = duelOf(game);
  if (!duel) return undefined;
  return {
    line: phrase(duel.isLegend ? "fishing.legendBites" : "fishing.bites"),
    button: button(duel.isLegend ? "👑" : "🌊", phrase("fishing.fight"), action("fisgada"), "success"),
  };
}
