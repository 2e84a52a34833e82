// The album: each day on which a user takes part in something earns the next keepsake of the month's page.
import { z } from "zod";
import { type AlbumPage, albumPages, KEEPSAKES_A_PAGE, type Keepsake } from "../../content/album.ts";
import { isChallenge } from "../kernel/challenge.ts";
import { claim, isClaimed } from "../kernel/claims.ts";
import { type Game, record, type Session } from "../kernel/game.ts";
import { countIn, definePart } from "../kernel/parts.ts";
import { thisDay, thisMonth } from "../kernel/real-dates.ts";
import { isOn } from "../kernel/switches.ts";
import { doWhatIsReadable } from "../kernel/unreadable.ts";

export type KeepsakeSource = "mail" | "visitor" | "workParty" | "challenge" | "night";

export interface HeldKeepsake extends Keepsake {
  /** 0 until it is earned. A page that comes round again adds copies. */
  readonly copies: number;
}

export interface HeldPage extends AlbumPage {
  readonly keepsakes: readonly HeldKeepsake[];
}

const CLAIM = "keepsake";

const album = definePart(
  "album",
  z.object({
    /** By page. Its keepsakes come in order, and then over again. */
    earned: z.record(z.string(), z.int()),
    month: z.int(),
    inMonth: z.int(),
  }),
  { earned: {}, month: 0, inMonth: 0 },
  "assume",
);

function held({ account }: Session, page: AlbumPage): HeldPage {
  const earned = countIn(album.read(account).earned, page.id);
  const copiesOf = (index: number): number => Math.max(0, Math.ceil((earned - index) / KEEPSAKES_A_PAGE));
  return { ...page, keepsakes: page.keepsakes.map((keepsake, index) => ({ ...keepsake, copies: copiesOf(index) })) };
}

/** The page of this month, or of one so many months from it. */
export function monthPage(session: Session, monthsAhead = 0): HeldPage {
  const pages = albumPages();
  return held(session, pages[(thisMonth(session).index + monthsAhead) % pages.length] as AlbumPage);
}

/** How many more this month can bring. */
export function keepsakesLeft(session: Session): number {
  const { month, inMonth } = album.read(session.account);
  return KEEPSAKES_A_PAGE - (month === thisMonth(session).index ? inMonth : 0);
}

export function hadKeepsakeToday(session: Session): boolean {
  return isClaimed(session, CLAIM, thisDay(session));
}

/** Every keepsake that the user has, from this month's back, the later of a page first. */
export function keepsakesOwned(session: Session): HeldKeepsake[] {
  const { length } = albumPages();
  return Array.from({ length }, (_, back) => monthPage(session, length - back))
    .flatMap(({ keepsakes }) => keepsakes.toReversed())
    .filter(({ copies }) => copies > 0);
}

export function hasKeepsakesToShow(session: Session): boolean {
  return isOn(session, "album") && album.read(session.account).inMonth > 0;
}

function earnKeepsake(session: Session, source: KeepsakeSource): void {
  const left = keepsakesLeft(session);
  if (left === 0 || !claim(session, CLAIM, thisDay(session))) return;
  const page = monthPage(session);
  const { earned } = album.read(session.account);
  const before = countIn(earned, page.id);
  album.write(session.account, {
    earned: { ...earned, [page.id]: before + 1 },
    month: thisMonth(session).index,
    inMonth: KEEPSAKES_A_PAGE - left + 1,
  });
  const number = (before % KEEPSAKES_A_PAGE) + 1;
  const keepsake = page.keepsakes[number - 1] as Keepsake;
  record(session, "keepsake", { source, keepsake, number, all: KEEPSAKES_A_PAGE });
}

/** Call it each time that the user takes part. It never refuses: an unreadable album only misses the keepsake. */
export function stampAlbum(session: Session, source: KeepsakeSource): void {
  if (isOn(session, "album")) doWhatIsReadable(session, [(draft) => earnKeepsake(draft, source)]);
}

/** A page could not be filled without the daily letter, so where the mail is off a night earns the keepsake. */
export function findKeepsakeOvernight(game: Game): void {
  if (!isOn(game, "mail") && !isChallenge(game.save)) stampAlbum(game, "night");
}
