// One letter a UTC day. A day missed costs nothing: the same letter comes on the next.

import { z } from "zod";
import { stampAlbum } from "../album/album.ts";
import { claim, isClaimed } from "../kernel/claims.ts";
import { DAY_MS, type Game, record, type Session } from "../kernel/game.ts";
import { bagOf, describeGoods, receive, receiveGold } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { thisDay } from "../kernel/real-dates.ts";
import { isOn, requireOn } from "../kernel/switches.ts";
import { isReadyFor } from "../together/company.ts";
import { type Letter, lettersOf } from "./letters.ts";
import { NO_SALES, type Sales, salesSchema, takeSales } from "./sales.ts";

/** What is sent when there is no gift to send. */
export const POCKET_MONEY = 20;

const CLAIM = "letter";

/** The last letter opened. */
const mailbox = definePart(
  "mail",
  z.object({ opened: z.int(), openedAt: z.number(), since: z.number(), sales: salesSchema }),
  { opened: 0, openedAt: 0, since: 0, sales: NO_SALES },
  "assume",
);

export interface MailDelivery {
  /** Undefined in a world where nobody writes. */
  readonly letter: Letter | undefined;
  /** It tells what has happened after this instant. */
  readonly since: number;
  readonly sales: Sales;
}

export function hasLetterWaiting(session: Session): boolean {
  return isOn(session, "mail") && !isClaimed(session, CLAIM, thisDay(session));
}

export function lastOpenedAt({ account }: Session): number {
  return mailbox.read(account).openedAt;
}

export function knowsOfMail(game: Game): boolean {
  return isOn(game, "mail") && (isReadyFor(game, "mail") || lastOpenedAt(game) > 0);
}

/** Undefined after an erasure, which keeps the day's claim and not its letter. */
export function lastDelivery(game: Game): MailDelivery | undefined {
  const { opened, since, sales } = mailbox.read(game.account);
  const letters = lettersOf(game.world);
  return opened > 0 ? { letter: letters[(opened - 1) % letters.length], since, sales } : undefined;
}

function unwrapGift(game: Game, letter: Letter | undefined): void {
  const gift = Object.entries(letter?.gift ?? {}).filter(([id]) => game.world.items.offers(id));
  const items = bagOf(gift.map(([id, count]) => [id, receive(game, id, count)]));
  const gold = Object.keys(items).length === 0 ? receiveGold(game, POCKET_MONEY) : 0;
  const goods = describeGoods(game, { gold, items });
  if (goods.length > 0) record(game, "enclosed", { goods });
}

/** Does nothing once today's is open, so that it can be read again. */
export function openLetter(game: Game): void {
  requireOn(game, "mail");
  if (!claim(game, CLAIM, thisDay(game))) return;
  const { opened, openedAt } = mailbox.read(game.account);
  const since = opened > 0 ? openedAt : game.now - DAY_MS;
  mailbox.write(game.account, { opened: opened + 1, openedAt: game.now, since, sales: takeSales(game.account) });
  unwrapGift(game, lastDelivery(game)?.letter);
  stampAlbum(game, "mail");
}
