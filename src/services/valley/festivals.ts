import { z } from "zod";
import type { Festival } from "../../content/world.ts";
import { DAYS_PER_YEAR, dateOf } from "../kernel/calendar.ts";
import { countDeed } from "../kernel/deeds.ts";
import { befriend } from "../kernel/friendship.ts";
import { type Game, record } from "../kernel/game.ts";
import { countOf } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { derivedDice } from "../kernel/random.ts";
import { refuse, requireCurrent } from "../kernel/refusal.ts";
import { giveWindfall, payReward } from "../kernel/rewards.ts";
import { takeTurnAt } from "../kernel/travel.ts";
import { CONTEST_RULES, type ContestState } from "./contests.ts";

const FRIENDSHIP_POINTS = 30;
/** More than any contest takes. */
const MOVES_A_DAY = 100;

const entrySchema = z.object({
  day: z.int(),
  contest: z.string(),
  moves: z.array(z.int()),
  score: z.int().optional(),
});
const entry = definePart("festival", entrySchema, { day: 0, contest: "", moves: [] });

export function festivalOn({ save, world }: Game, absoluteDay = save.day): Festival | undefined {
  const { season, day } = dateOf(absoluteDay);
  return world.festivals.all.find((festival) => festival.day === day && festival.season === season);
}

/** The first one after today. */
export function nextFestival(game: Game): { festival: Festival; inDays: number } | undefined {
  for (let inDays = 1; inDays <= DAYS_PER_YEAR; inDays++) {
    const festival = festivalOn(game, game.save.day + inDays);
    if (festival) return { festival, inDays };
  }
  return undefined;
}

/** Today's result, once the player has had their go. */
export function festivalScore({ save }: Game): number | undefined {
  const { day, score } = entry.read(save);
  return day === save.day ? score : undefined;
}

/** If a pack update changes the contest half-way, it starts again. */
function movesMade({ save }: Game, festival: Festival): readonly number[] {
  const { day, contest, moves } = entry.read(save);
  return day === save.day && contest === festival.contest ? moves : [];
}

export function contestOf(game: Game, festival: Festival, moves = movesMade(game, festival)): ContestState {
  return CONTEST_RULES[festival.contest](game, derivedDice(game.save.seed, "festival", game.save.day), moves);
}

/** For a button to carry, so that a double click makes one move. */
export function contestTurn(game: Game, festival: Festival): number {
  return game.save.day * MOVES_A_DAY + movesMade(game, festival).length;
}

function award(game: Game, festival: Festival, score: number): void {
  record(game, "contestOver", { contest: festival.contest, score });
  const [prize] = festival.prizes.filter((each) => score >= each.score).sort((a, b) => b.score - a.score);
  if (prize) payReward(game, prize);
  if (festival.souvenir && countOf(game, festival.souvenir) === 0) giveWindfall(game, { [festival.souvenir]: 1 });
  countDeed(game, "festivals");
  // The whole village warms to the player, which is told in one line and not heart by heart.
  for (const villager of game.world.villagers.all) befriend({ ...game, events: [] }, villager, FRIENDSHIP_POINTS);
  record(game, "merry");
}

/** One of the `choices` of today's contest. */
export function makeMove(game: Game, move: number, turn?: number): void {
  const festival = festivalOn(game) ?? refuse("noFestival");
  requireCurrent(turn, contestTurn(game, festival));
  if (festivalScore(game) !== undefined) refuse("festivalPlayed");
  if (!contestOf(game, festival).choices.includes(move)) refuse("stale");
  takeTurnAt(game, game.world.sites.require(festival.at));

  const moves = [...movesMade(game, festival), move];
  const { score } = contestOf(game, festival, moves);
  entry.write(game.save, { day: game.save.day, contest: festival.contest, moves, score });
  if (score !== undefined) award(game, festival, score);
}

export function announceFestival(game: Game): void {
  const today = festivalOn(game);
  const tomorrow = festivalOn(game, game.save.day + 1);
  if (today) record(game, "festivalToday", { festival: today });
  if (tomorrow) record(game, "festivalTomorrow", { festival: tomorrow });
}

export function isFestivalNear(game: Game): boolean {
  return (festivalOn(game) ?? festivalOn(game, game.save.day + 1)) !== undefined;
}
