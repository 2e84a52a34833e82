import { phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import { mound } from "../../services/museum/digging.ts";
import { noteLeadingHere } from "../../services/museum/notes.ts";
import { action, walking } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { SurpriseOffer } from "../common/surprise-offer.ts";
import type { Optional } from "../screen.ts";

export function moundOffer(game: Game): Optional<SurpriseOffer> {
  return (
    mound.waiting(game) && {
      line: phrase("digging.mound"),
      button: button("⛏️", phrase("digging.dig"), walking("cavar", { passo: mound.step(game) }), "success"),
    }
  );
}

export function secretOffer(game: Game): Optional<SurpriseOffer> {
  const note = noteLeadingHere(game);
  return (
    note && {
      line: phrase("notes.leadsHere"),
      button: button("🔎", phrase("notes.search"), action("procurar", { bilhete: note, local: note.site }), "success"),
    }
  );
}
