import { type Chapter, type RealmRegion, realm, type StoryChoice } from "../../content/adventure/realm.ts";
import type { Text } from "../../content/language.ts";
import { type Game, record } from "../kernel/game.ts";
import { chance } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { SHAKEN_PERCENT } from "./fighters.ts";
import { heroRegion, isBossOpen } from "./regions.ts";
import { atCamp, type Hero } from "./state.ts";
import { findPotion } from "./supplies.ts";

export interface Decision {
  readonly choice: StoryChoice;
  readonly succeeded: boolean;
  readonly outcome: Text;
}

export function decisionIn(hero: Hero, chapter: Chapter): Decision | undefined {
  const told = hero.story[chapter.id];
  const choice = told && chapter.choices.get(told.choice);
  if (!choice) return undefined;
  const outcome = told.succeeded || !choice.persuasion ? choice.outcome : choice.persuasion.failure;
  return { choice, succeeded: told.succeeded, outcome };
}

/** The chapter that waits for a choice: the prologue, then each region's once its boss is open. */
export function openChapter(hero: Hero): Chapter | undefined {
  const { chapters, prologue } = realm();
  const region = heroRegion(hero);
  return (isBossOpen(hero, region) ? [prologue, region.chapter] : [prologue])
    .map((id) => chapters.require(id))
    .find((chapter) => !decisionIn(hero, chapter));
}

/** In percent: even when Carisma equals the difficulty, and 15 more or less for each point either way. */
export function oddsOf(hero: Hero, { persuasion }: StoryChoice): number {
  if (!persuasion) return 100;
  return Math.max(10, Math.min(100, 50 + 15 * (hero.attributes.carisma - persuasion.difficulty)));
}

export function isBossShaken(hero: Hero, region: RealmRegion): boolean {
  const decision = decisionIn(hero, realm().chapters.require(region.chapter));
  return decision?.succeeded === true && decision.choice.shakesBoss;
}

/** Makes the choice in the open chapter, and returns that chapter. */
export function choose(game: Game, choiceId: string): Chapter {
  return atCamp(game, (hero) => {
    const chapter = openChapter(hero);
    const choice = chapter?.choices.get(choiceId);
    if (!chapter || !choice) return refuse("adventure.noSuchChoice");
    const succeeded = chance(game.save, oddsOf(hero, choice));
    hero.story[chapter.id] = { choice: choice.id, succeeded };
    if (choice.persuasion) record(game, succeeded ? "adventure.persuaded" : "adventure.unpersuaded");
    if (!succeeded) return chapter;
    const { coins, points, potion, shakesBoss } = choice;
    hero.coins += coins;
    hero.points += points;
    if (coins > 0) record(game, "adventure.gotCoins", { coins });
    if (points > 0) record(game, "adventure.gotPoints", { points });
    if (potion) findPotion(game, hero, realm().potions.require(potion));
    if (shakesBoss) record(game, "adventure.shaken", { percent: SHAKEN_PERCENT });
    return chapter;
  });
}
