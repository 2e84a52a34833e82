// After the story, a new set of baskets each year. The last set that the world has comes round again for ever.
import type { BasketYear, Bundle } from "../../content/world.ts";
import { basketRound } from "../kernel/basket-round.ts";
import { dateOf } from "../kernel/calendar.ts";
import { type Game, record } from "../kernel/game.ts";
import { hasFinishedQuest } from "../kernel/journal.ts";
import { giveWindfall } from "../kernel/rewards.ts";
import { emptyBundles } from "./bundles.ts";
import { isStoryOver } from "./quests.ts";

/** The `year` of the bundles that a round asks for; by default, the round that the player is on. */
function yearOfRound({ save, world }: Game, round = basketRound.read(save).number): number {
  return Math.max(1, ...world.bundles.all.map(({ year }) => year).filter((year) => year <= round));
}

export function basketsOfThisRound(game: Game): Bundle[] {
  const year = yearOfRound(game);
  return game.world.bundles.all.filter((bundle) => bundle.year === year);
}

export function basketYearOf(game: Game): BasketYear | undefined {
  const year = yearOfRound(game);
  return game.world.basketYears.all.find((each) => each.year === year);
}

function isRoundComplete(game: Game): boolean {
  return basketsOfThisRound(game).every(({ id }) => hasFinishedQuest(game, id));
}

/** A set has no deadline: the next one waits for it. */
export function areNewBasketsDue(game: Game): boolean {
  const { openedIn, thanked } = basketRound.read(game.save);
  if (!thanked || dateOf(game.save.day).year <= openedIn) return false;
  const hasLaterYears = game.world.bundles.all.some(({ year }) => year > 1);
  return hasLaterYears && isRoundComplete(game) && (game.world.quests.all.length === 0 || isStoryOver(game));
}

export function openNewBaskets(game: Game): void {
  const { save } = game;
  const number = basketRound.read(save).number + 1;
  // The first year's are never emptied, since the story and the shop rest on them.
  const isNewSet = yearOfRound(game, number) > 1;
  basketRound.write(save, { number, openedIn: dateOf(save.day).year, thanked: !isNewSet });
  if (!isNewSet) return;
  emptyBundles(game, basketsOfThisRound(game));
  record(game, "newBaskets", { opening: basketYearOf(game)?.opening ?? "" });
}

export function thankForBaskets(game: Game): void {
  const round = basketRound.read(game.save);
  if (round.thanked || !isRoundComplete(game)) return;
  basketRound.write(game.save, { ...round, thanked: true });
  const year = basketYearOf(game);
  if (!year) return;
  record(game, "basketsThanked", { ending: year.ending });
  giveWindfall(game, year.items);
}
