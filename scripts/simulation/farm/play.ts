// One strategy's days, and the record of them.
import { gatedEntries } from "../../../src/content/unlocks.ts";
import { DAYS_PER_SEASON, SKILLS, type Skill } from "../../../src/content/vocabulary.ts";
import { DAYS_PER_YEAR } from "../../../src/services/kernel/calendar.ts";
import { hasUnlocked } from "../../../src/services/kernel/conditions.ts";
import { hasFinishedQuest } from "../../../src/services/kernel/journal.ts";
import { ownedUpgrades } from "../../../src/services/kernel/perks.ts";
import { levelIn } from "../../../src/services/kernel/skills.ts";
import { notesHeld } from "../../../src/services/museum/notes.ts";
import { completion } from "../../../src/services/valley/completion.ts";
import { isStoryOver } from "../../../src/services/valley/quests.ts";
import { itemsNeverHeld, recipesNeverMade } from "./ambitions.ts";
import { Farmhand, type Strategy } from "./farmhand.ts";
import { COLLECTOR } from "./strategies.ts";

export const TWO_YEARS = 2 * DAYS_PER_YEAR;
const COLLECTOR_PATIENCE = 4 * DAYS_PER_YEAR;

/** How things stood at the end of a day. */
export interface Evening {
  /** All that the shop paid. */
  readonly sales: number;
  /** All gold that came in, less what went on food, seeds and other supplies. */
  readonly profit: number;
  readonly upgrades: number;
  readonly surprises: number;
  /** How many different items, notes and encounters the player has come across. Seeds are not counted. */
  readonly seen: number;
  readonly levels: Readonly<Record<Skill, number>>;
}

export interface Run {
  /** The first year. */
  readonly evenings: readonly Evening[];
  /** The days of the first season on which something unlocked. */
  readonly novelDays: readonly number[];
  /** Infinite if the story was not finished in two years. */
  readonly storyDay: number;
}

function playDay(hand: Farmhand): void {
  for (const habit of hand.strategy.habits) habit(hand);
}

function countSeen({ game, everHeld, everMet }: Farmhand): number {
  const items = [...everHeld].filter((id) => game.world.items.require(id).kind !== "seed");
  return items.length + notesHeld(game).length + everMet.size;
}

function eveningOf(hand: Farmhand): Evening {
  const { game, invested, surprises } = hand;
  const levels = Object.fromEntries(SKILLS.map((skill) => [skill, levelIn(game, skill)])) as Evening["levels"];
  const profit = game.save.gold + invested - game.world.kit.gold;
  return {
    sales: game.save.earned,
    profit,
    upgrades: ownedUpgrades(game).length,
    surprises,
    seen: countSeen(hand),
    levels,
  };
}

function countUnlocked({ game }: Farmhand): number {
  return gatedEntries(game.world).filter(({ when }) => hasUnlocked(game, when)).length;
}

/** Plays a year, and on into a second if the player has a story to finish. */
export function playRun(seed: number, worldId: string, strategy: Strategy): Run {
  const hand = new Farmhand(seed, worldId, strategy);
  const evenings: Evening[] = [];
  const novelDays: number[] = [];
  let storyDay = Number.POSITIVE_INFINITY;
  let unlocked = 0;
  for (let day = 1; day <= (strategy.followsStory && day <= storyDay ? TWO_YEARS : DAYS_PER_YEAR); day++) {
    playDay(hand);
    if (day <= DAYS_PER_YEAR) evenings.push(eveningOf(hand));
    if (day <= DAYS_PER_SEASON && countUnlocked(hand) > unlocked) {
      unlocked = countUnlocked(hand);
      novelDays.push(day);
    }
    if (isStoryOver(hand.game)) storyDay = Math.min(storyDay, day);
    hand.goToBed();
  }
  return { evenings, novelDays, storyDay };
}

function unreached(hand: Farmhand): string[] {
  const { game } = hand;
  const { quests, bundles } = game.world;
  return [
    ...itemsNeverHeld(hand).map(({ id }) => `item ${id}`),
    ...recipesNeverMade(hand).map(({ id }) => `recipe ${id}`),
    ...[...quests.all, ...bundles.all.filter(({ year }) => year === 1)]
      .filter(({ id }) => !hasFinishedQuest(game, id))
      .map(({ id }) => `quest ${id}`),
    ...completion(game)
      .filter(({ have, all }) => have < all)
      .map(({ name, have, all }) => `${name} ${have} of ${all}`),
  ];
}

/** Plays from a new save until every item has been held, every recipe made and the valley is 100% complete. */
export function playCollector(seed: number, worldId: string): { days: number; unreached: string[] } {
  const hand = new Farmhand(seed, worldId, COLLECTOR);
  let days = 0;
  for (; days < COLLECTOR_PATIENCE && unreached(hand).length > 0; days++) {
    playDay(hand);
    hand.goToBed();
  }
  return { days, unreached: unreached(hand) };
}
