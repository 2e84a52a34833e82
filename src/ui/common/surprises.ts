// The surprises that wait, as the panel and the result of work offer them.

import { type Param, phrase } from "../../content/phrase.ts";
import { heldItem } from "../../content/world.ts";
import { waitingEncounter } from "../../services/cave/encounters.ts";
import { waitingVein } from "../../services/cave/veins.ts";
import { duelOf } from "../../services/fishing/duel.ts";
import { isPastLastCall } from "../../services/kernel/clock.ts";
import type { Game } from "../../services/kernel/game.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { mound } from "../../services/museum/digging.ts";
import { noteLeadingHere } from "../../services/museum/notes.ts";
import { action, walking } from "../action.ts";
import { type Button, compact } from "../screen.ts";
import { button } from "./buttons.ts";

/** More would not fit a phone. The others show as these are taken. */
const MOST_SHOWN = 2;

/** How a waiting surprise shows: one short line, and the button that takes it up. */
export interface SurpriseOffer {
  readonly line: Param;
  readonly button: Button;
}

function allOffers(game: Game): SurpriseOffer[] {
  const duel = duelOf(game);
  const vein = waitingVein(game);
  const encounter = waitingEncounter(game)?.encounter;
  const note = noteLeadingHere(game);
  return compact([
    duel && {
      line: phrase(duel.isLegend ? "fishing.legendBites" : "fishing.bites"),
      button: button(duel.isLegend ? "👑" : "🌊", phrase("fishing.fight"), action("fisgada"), "success"),
    },
    vein && {
      line: phrase("vein.offer", { ore: heldItem(game.world, vein.ore) }),
      button: button("✨", phrase("vein.look"), action("veio"), "success"),
    },
    encounter && {
      line: phrase("encounter.offer", { encounter }),
      button: button(encounter.emoji, phrase("encounter.look"), action("encontro"), "success"),
    },
    note && {
      line: phrase("notes.leadsHere"),
      button: button("🔎", phrase("notes.search"), action("procurar", { bilhete: note, local: note.site }), "success"),
    },
    mound.waiting(game) && {
      line: phrase("digging.mound"),
      button: button("⛏️", phrase("digging.dig"), walking("cavar", { passo: mound.step(game) }), "success"),
    },
  ]);
}

/** They take no energy, so only the day's end puts them out of reach. */
export function surpriseOffers(game: Game): SurpriseOffer[] {
  return isPastLastCall(game.save) ? [] : glance(game, allOffers).slice(0, MOST_SHOWN);
}
