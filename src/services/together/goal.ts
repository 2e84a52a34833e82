// The server's weekly goal: stock the village fair. Any produce counts, so every world and season can help.
import { z } from "zod";
import type { ItemKind } from "../../content/vocabulary.ts";
import type { Item } from "../../content/world.ts";
import { defineDailyPart } from "../kernel/daily.ts";
import { type Game, MS_PER_DAY, realDay, record, type Session } from "../kernel/game.ts";
import { countOf, exchange, heldItems, stack } from "../kernel/inventory.ts";
import { derivedDice, pick } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireServer } from "./company.ts";
import { setScore } from "./scores.ts";

export const DAILY_POINTS = 30;
export const FEATURED_POINTS = 3;
export const GOAL_REWARD_GOLD = 500;

const TARGET_PER_HELPER = 45;
const KINDS = ["crop", "forage", "fish", "ore"] as const satisfies ItemKind[];
const BOARD_PREFIX = "meta:";
/** Day 0 was a Thursday, and weeks start on Monday. */
const DAYS_SINCE_MONDAY = 3;

export interface Progress {
  readonly week: number;
  readonly points: number;
  readonly target: number;
}

const share = defineDailyPart(
  "goal",
  z.object({ points: z.int(), claimed: z.array(z.int()) }),
  { points: 0, claimed: [] },
  ({ claimed }) => ({ points: 0, claimed }),
);

export function weekOf(session: Session): number {
  return Math.floor((realDay(session) + DAYS_SINCE_MONDAY) / 7);
}

export function endOf(week: number): number {
  return ((week + 1) * 7 - DAYS_SINCE_MONDAY) * MS_PER_DAY;
}

export function goalBoard(week: number): string {
  return BOARD_PREFIX + week;
}

export function featuredKind(session: Session): (typeof KINDS)[number] {
  return pick(derivedDice(0, `goal:${session.account.guildId}`, weekOf(session)), KINDS) ?? KINDS[0];
}

/** The helpers of the week before set the target, so that it fits the server. */
export function targetAfter(helpers: number): number {
  return TARGET_PER_HELPER * (Math.max(1, helpers) + 1);
}

export function pointsToday(session: Session): number {
  return share.read(session).points;
}

export function pointsGiven({ save }: Game, week: number): number {
  return save.scores.get(goalBoard(week)) ?? 0;
}

export function pointsFor(session: Session, { kind }: Item): number {
  return kind === featuredKind(session) ? FEATURED_POINTS : Number(KINDS.some((wanted) => wanted === kind));
}

/** The best bargain first: the most points for the least gold forgone. */
export function deliverable(game: Game): Item[] {
  return heldItems(game)
    .map((item) => ({ item, points: pointsFor(game, item) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => (a.item.price ?? 0) / a.points - (b.item.price ?? 0) / b.points)
    .map(({ item }) => item);
}

/** No more than it takes to fill today's share. */
export function mostDeliverable(game: Game, item: Item): number {
  return Math.min(countOf(game, item.id), Math.ceil((DAILY_POINTS - pointsToday(game)) / pointsFor(game, item)));
}

/** Returns the points that it added. */
export function deliver(game: Game, item: Item, wanted: number): number {
  requireServer(game);
  if (pointsFor(game, item) === 0) refuse("notForFair", { item });
  if (pointsToday(game) >= DAILY_POINTS) refuse("shareDone", { max: DAILY_POINTS });
  const count = Math.min(wanted, Math.max(1, mostDeliverable(game, item)));
  exchange(game, { give: { items: { [item.id]: count } } });

  const points = Math.min(count * pointsFor(game, item), DAILY_POINTS - pointsToday(game));
  share.write(game, { ...share.read(game), points: pointsToday(game) + points });
  const week = weekOf(game);
  // Last week's reward can still be claimed, and its target comes from the week before that.
  for (const board of game.save.scores.keys()) {
    const isOld = board.startsWith(BOARD_PREFIX) && Number(board.slice(BOARD_PREFIX.length)) < week - 2;
    if (isOld) setScore(game, board, undefined);
  }
  setScore(game, goalBoard(week), pointsGiven(game, week) + points);
  record(game, "deliveredToFair", { goods: stack(game, item.id, count), points });
  return points;
}

export function hasClaimed(session: Session, week: number): boolean {
  return share.read(session).claimed.includes(week);
}

/** Whether a reward is this campaign's if the week's goal is met. It waits until the end of the next week. */
function hasStake(game: Game, week: number): boolean {
  return week >= weekOf(game) - 1 && pointsGiven(game, week) > 0 && !hasClaimed(game, week);
}

export function canClaim(game: Game, { week, points, target }: Progress): boolean {
  return points >= target && hasStake(game, week);
}

export function claimReward(game: Game, progress: Progress): void {
  if (!canClaim(game, progress)) refuse("noGoalReward");
  exchange(game, { get: { gold: GOAL_REWARD_GOLD } });
  const earlier = share.read(game);
  const claimed = [...earlier.claimed.filter((week) => week >= weekOf(game) - 1), progress.week];
  share.write(game, { ...earlier, claimed });
  record(game, "goalRewarded", { gold: GOAL_REWARD_GOLD });
}

/** `open` are the weeks whose reward can still be claimed. */
export function claimRewardOf(game: Game, week: number, open: readonly Progress[]): void {
  const progress = open.find((each) => each.week === week) ?? refuse("noGoalReward");
  claimReward(game, progress);
}
