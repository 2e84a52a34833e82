// A player's own feats.

import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import { applauseFor, type Card, cardKey, featsOf } from "../../services/feats/feats.ts";
import type { Game } from "../../services/kernel/game.ts";
import { nextShareAt } from "../../services/together/sharing.ts";
import { action } from "../action.ts";
import { button, homeRow } from "../common/buttons.ts";
import { pageOf } from "../common/paging.ts";
import type { Screen } from "../screen.ts";
import { featCaption, featEmoji, featLine, featPicture } from "./card.ts";
import { shareButton } from "./news.ts";

const A_PAGE = 8;

export const FEATS = button("⭐", phrase("feats.title"), action("feitos"));

function applauseLine(card: Card): Param {
  return phrase("feats.applause", { day: card.day, count: applauseFor(card) });
}

export function featsScreen(game: Game, wantedPage: number | undefined): Screen {
  const { shown, buttons } = pageOf(featsOf(game.save).toReversed(), A_PAGE, wantedPage, FEATS.action);
  const choices = shown.map((card) => ({
    emoji: featEmoji(card),
    label: featCaption(card),
    note: applauseLine(card),
    action: action("feitos", { feito: card.number }),
  }));
  return {
    title: md`⭐ ${FEATS.label}`,
    lines: [...choices.map(({ emoji, label }) => md`${emoji} ${label}`), md`-# ${phrase("feats.what")}`],
    rows: [{ placeholder: phrase("feats.prompt"), choices }, buttons, homeRow(game, action("perfil"))],
  };
}

export function featScreen(game: Game, card: Card): Screen {
  const waitUntil = nextShareAt(game, cardKey(game.save, card));
  return {
    lines: [
      featLine(card, game),
      md`-# ${applauseLine(card)}`,
      waitUntil !== undefined && md`-# ${phrase("feats.shareAgain", { wait: timestamp(waitUntil) })}`,
    ],
    picture: featPicture(card, game),
    rows: [[{ ...shareButton(card.number), disabled: waitUntil !== undefined }], homeRow(game, FEATS.action)],
  };
}
