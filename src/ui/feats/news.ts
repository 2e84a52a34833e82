import { md, type Param, phrase } from "../../content/phrase.ts";
import { featNumbered } from "../../services/feats/feats.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Button, Optional } from "../screen.ts";
import { featCaption } from "./card.ts";

export function shareButton(feito: number): Button {
  return button("📣", phrase("feats.share"), action("feito-mostrar", { feito }), "success");
}

/** The valley's two endings have that button on their own screens. */
export function shareOffer({ save }: Game, number: number): Optional<Button> {
  const card = featNumbered(save, number);
  return card && card.kind !== "story" && card.kind !== "valley" && shareButton(number);
}

/** It is one line, since a longer notice would shrink the picture of the feat itself. */
export function featNews({ save }: Game, number: number, isPosted: boolean): Param[] {
  const card = featNumbered(save, number);
  if (!card) return [];
  const news = phrase("feats.news", { feat: featCaption(card) });
  return [isPosted ? md`${news}\n-# ${phrase("feats.goesToSquare")}` : news];
}
