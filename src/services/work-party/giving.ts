// Bringing goods to the week's work party.

import { timestamp } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { stampAlbum } from "../album/album.ts";
import type { Spare } from "../bag/spares.ts";
import { type Game, record, type Session } from "../kernel/game.ts";
import { addTo, exchange, requireGoods, stacks } from "../kernel/inventory.ts";
import { countIn } from "../kernel/parts.ts";
import { hashOf } from "../kernel/random.ts";
import { thisDay, thisWeek } from "../kernel/real-dates.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireOn } from "../kernel/switches.ts";
import type { Pile, WorkParty } from "../kernel/work-party.ts";
import { requireServer } from "../together/company.ts";
import { commonGoods, fits, livelihoodOf, pointsFor, spareGoods } from "./goods.ts";
import { noPoints, type Points, partyNow, progressOf } from "./progress.ts";
import { countShare, DAILY_POINTS, isRewardPaid, pointsGiven, pointsToday } from "./share.ts";

/** Whoever comes once the building stands brings this much to its opening, and is a helper like the others. */
const FEAST_POINTS = 10;
/** So that what one tap gives can be read at a glance. */
const MOST_KINDS = 4;

/** Goods, and the points that they add to each pile. */
export interface Load {
  readonly items: Record<string, number>;
  readonly piles: Points;
  points: number;
}

/** What the server's record of the week must take in, in the same commit. */
export interface Gift {
  readonly party: WorkParty;
  readonly piles: Points;
  readonly isNewHelper: boolean;
  readonly at: number;
}

export function requireWorkParty(session: Session): void {
  requireServer(session);
  requireOn(session, "workParty");
}

export function mayJoinFeast(game: Game, { week }: WorkParty): boolean {
  return pointsGiven(game, week) === 0 && !isRewardPaid(game, week);
}

/** The livelihoods come first, since any goods will do for the last pile. */
function roomIn(game: Game, party: WorkParty): [Pile, number][] {
  if (party.finishedAt === null)
    return progressOf(party).needs.map(({ pile, given, wanted }) => [pile, wanted - given]);
  return mayJoinFeast(game, party) ? [["anything", FEAST_POINTS]] : [];
}

/** As much of `offered` as the building and today's share have room for, in as few kinds as it can. */
export function loadOf(game: Game, offered: readonly Pick<Spare, "item" | "count">[]): Load {
  const { world } = game;
  const load: Load = { items: {}, piles: noPoints(), points: 0 };
  const shareLeft = DAILY_POINTS - pointsToday(game);
  for (const [pile, wanted] of roomIn(game, partyNow(game))) {
    const room = (): number => Math.min(wanted - load.piles[pile], shareLeft - load.points);
    const lots = offered
      .filter(({ item }) => fits(world, item, pile))
      .map(({ item, count }) => ({ item, left: count - countIn(load.items, item.id), each: pointsFor(world, item) }))
      .sort((a, b) => Math.min(room(), b.left * b.each) - Math.min(room(), a.left * a.each));
    for (const { item, left, each } of lots) {
      if (countIn(load.items, item.id) === 0 && Object.keys(load.items).length === MOST_KINDS) continue;
      const count = Math.min(left, Math.ceil(room() / each));
      const points = Math.min(count * each, room());
      addTo(load.items, item.id, count);
      load.piles[pile] += points;
      load.points += points;
    }
  }
  return load;
}

/** What one tap gives. */
export function suggestedLoad(game: Game): Load {
  return loadOf(game, commonGoods(game));
}

/** Short enough for a button, which gives only the goods that it was shown with. */
export function hashOfLoad({ items }: Load): number {
  return hashOf(JSON.stringify(items));
}

function handOver(game: Game, { items, piles, points }: Load): Gift {
  const party = partyNow(game);
  exchange(game, { give: { items } });
  const isNewHelper = countShare(game, party.week, points);
  record(game, "gaveToWorkParty", { goods: stacks(game, items), points });
  stampAlbum(game, "workParty");
  return { party, piles, isNewHelper, at: Math.floor(game.now) };
}

function requireShareLeft(game: Game): void {
  requireWorkParty(game);
  if (roomIn(game, partyNow(game)).length === 0) refuse("workPartyOver", { when: timestamp(thisWeek(game).endsAt) });
  if (pointsToday(game) >= DAILY_POINTS) {
    refuse("shareDone", { max: DAILY_POINTS, when: timestamp(thisDay(game).endsAt) });
  }
}

/** Gives up to `wanted` of one item. */
export function give(game: Game, item: Item, wanted: number): Gift {
  requireShareLeft(game);
  if (!livelihoodOf(game.world, item)) refuse("notForWorkParty", { item });
  requireGoods(game, { items: { [item.id]: 1 } });
  const spare = spareGoods(game).find((each) => each.item.id === item.id) ?? refuse("keptFromWorkParty", { item });
  const load = loadOf(game, [{ item, count: Math.min(wanted, spare.count) }]);
  if (load.points === 0) refuse("workPartyHasEnough", { item });
  return handOver(game, load);
}

/** Gives the suggested load, unless it is no longer the one that the player saw. */
export function giveSuggested(game: Game, hash: number | undefined): Gift | undefined {
  requireWorkParty(game);
  const load = suggestedLoad(game);
  if (load.points > 0 && hashOfLoad(load) === hash) return handOver(game, load);
  record(game, "workPartyMovedOn");
  return undefined;
}
