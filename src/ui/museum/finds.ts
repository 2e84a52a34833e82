// What a dig or a search has brought.
import { md, phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import { museumLacks } from "../../services/museum/collection.ts";
import { action } from "../action.ts";
import { button, GATHER } from "../common/buttons.ts";
import { resultScreen } from "../common/result.ts";
import { surpriseOffers } from "../common/surprises.ts";
import type { Screen } from "../screen.ts";

export const TO_MUSEUM = button("🏛️", phrase("museum.shortcut"), action("museu"), "success");

export function unearthedScreen(game: Game, item: Item): Screen {
  const isPiece = museumLacks(game, item);
  const story = isPiece && item.description && md`*${item.description}*`;
  return resultScreen(game, [GATHER, isPiece && TO_MUSEUM], { remarks: [story], offers: surpriseOffers(game) });
}
