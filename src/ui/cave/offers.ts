// How a vein and an encounter show while they wait.
import { phrase } from "../../content/phrase.ts";
import { heldItem } from "../../content/world.ts";
import { waitingEncounter } from "../../services/cave/encounters.ts";
import { waitingVein } from "../../services/cave/veins.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { SurpriseOffer } from "../common/surprise-offer.ts";
import type { Optional } from "../screen.ts";

export function veinOffer(game: Game): Optional<SurpriseOffer> {
  const vein = waitingVein(game);
  if (!vein) return undefined;
  return {
    line: phrase("vein.offer", { ore: heldItem(game.world, vein.ore) }),
    button: button("✨", phrase("vein.look"), action("veio"), "success"),
  };
}

export function encounterOffer(game: Game): Optional<SurpriseOffer> {
  const encounter = waitingEncounter(game)?.encounter;
  if (!encounter) return undefined;
  return {
    line: phrase("encounter.offer", { encounter }),
    button: button(encounter.emoji, phrase("encounter.look"), action("encontro"), "success"),
  };
}
