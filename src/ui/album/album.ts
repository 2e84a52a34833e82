import { albumPages, KEEPSAKES_A_PAGE } from "../../content/album.ts";
import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import {
  type HeldPage,
  hadKeepsakeToday,
  keepsakesLeft,
  keepsakesOwned,
  monthPage,
} from "../../services/album/album.ts";
import { activeGame, type Session } from "../../services/kernel/game.ts";
import { thisDay, thisMonth } from "../../services/kernel/real-dates.ts";
import { isOn } from "../../services/kernel/switches.ts";
import { hasLetterWaiting } from "../../services/mail/mail.ts";
import { action } from "../action.ts";
import { button, panelOrStart } from "../common/buttons.ts";
import { pageOf } from "../common/paging.ts";
import { MAIL } from "../mail/buttons.ts";
import type { Picture, Screen } from "../screen.ts";

export const ALBUM = button("📒", phrase("album.shortcut"), action("album"));

function pagePicture({ name, cover, keepsakes }: HeldPage): Picture {
  const earned = keepsakes.filter(({ copies }) => copies > 0).map((keepsake) => keepsake.name);
  return {
    alt: phrase("album.picture", { page: name, count: earned.length, keepsakes: earned }),
    scene: (t) => ({
      kind: "album",
      title: `${t.show(name)} · ${earned.length}/${KEEPSAKES_A_PAGE}`,
      cover,
      keepsakes: keepsakes.map(({ sprite, name: label, copies }) => ({ sprite, name: t.show(label), copies })),
    }),
  };
}

function thisMonthLines(session: Session): Param[] {
  const turns = timestamp(thisMonth(session).endsAt);
  if (keepsakesLeft(session) === 0) return [phrase("album.done", { turns })];
  const next = timestamp(thisDay(session).endsAt);
  return [
    hadKeepsakeToday(session) ? phrase("album.nextAt", { next }) : phrase("album.waiting"),
    md`-# ${phrase(isOn(session, "mail") ? "album.how" : "album.howWithoutMail")} ${phrase("album.turns", { turns })}`,
  ];
}

/** `wanted` counts months from this one. */
export function albumScreen(session: Session, wanted?: number): Screen {
  const pages = albumPages();
  const game = activeGame(session);
  const { number: ahead, buttons } = pageOf(pages, 1, wanted, ALBUM.action);
  const opens = timestamp(thisMonth(session, ahead - 1).endsAt);
  return {
    title: phrase("album.title", { owned: keepsakesOwned(session).length, all: pages.length * KEEPSAKES_A_PAGE }),
    lines: ahead === 0 ? thisMonthLines(session) : [phrase("album.opens", { opens })],
    picture: pagePicture(monthPage(session, ahead)),
    rows: [buttons, [panelOrStart(session), game && hasLetterWaiting(game) && MAIL]],
  };
}
