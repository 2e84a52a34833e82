// Ways to play the whole adventure. A strategy names its next move as the buttons do, so a test can press them too.
import { realm } from "../../src/content/adventure/realm.ts";
import { ATTRIBUTES, type Attribute } from "../../src/content/adventure/schema.ts";
import { sessionsLeft } from "../../src/services/adventure/hero.ts";
import { heroRegion, isBossOpen, isFinal, nextRegion } from "../../src/services/adventure/regions.ts";
import { equippedIn, heroLevel, MAX_STARS, maxLifeOf, skillsOf, starsIn } from "../../src/services/adventure/sheet.ts";
import { battleOf, type Hero } from "../../src/services/adventure/state.ts";
import { oddsOf, openChapter } from "../../src/services/adventure/story.ts";
import { MAX_POTIONS, potionsHeld, priceFor } from "../../src/services/adventure/supplies.ts";
import { best, reckless, type Tactics, type Turn, thoughtful } from "./adventure-tactics.ts";

export type Step =
  | Turn
  | { move: "point" | "train" | "choose" | "gear" | "potion" | "travel"; id: string }
  | { move: "rest" | "seek" | "boss"; id?: undefined };

export interface Strategy {
  readonly tactics: Tactics;
  /** The attributes that get points, in turn. A gap is a point that is never spent. */
  readonly build: readonly (Attribute | undefined)[];
  /** Whether it trains, rests before bosses and buys potions. */
  readonly prepares: boolean;
}

export const CAREFUL: Strategy = { tactics: thoughtful, build: ATTRIBUTES, prepares: true };
export const CARELESS: Strategy = { tactics: reckless, build: ATTRIBUTES, prepares: false };

function spendPoint(hero: Hero, { build }: Strategy): Step | undefined {
  const { attributes } = realm().classes.require(hero.heroClass);
  const spent = ATTRIBUTES.reduce((sum, id) => sum + hero.attributes[id] - attributes[id], 0);
  const earned = Array.from({ length: spent + hero.points }, (_, index) => build[index % build.length]);
  const id = earned.filter((each) => each !== undefined)[spent];
  return id && { move: "point", id };
}

function choose(hero: Hero): Step | undefined {
  const choices = openChapter(hero)?.choices.all;
  if (!choices) return undefined;
  const choice = best(choices, (each) => (each.persuasion ? oddsOf(hero, each) : 35 + each.points));
  return { move: "choose", id: choice.id };
}

function train(hero: Hero): Step | undefined {
  const skill = skillsOf(hero).findLast((each) => starsIn(hero, each) < MAX_STARS);
  return skill && sessionsLeft(hero) > 0 ? { move: "train", id: skill.id } : undefined;
}

function buyGear(hero: Hero): Step | undefined {
  const gear = realm().gear.all.findLast(
    (each) =>
      each.level <= heroLevel(hero) &&
      each.bonus > (equippedIn(hero, each.slot)?.bonus ?? 0) &&
      priceFor(hero, each) <= hero.coins,
  );
  return gear && { move: "gear", id: gear.id };
}

/** Before a boss, the largest healing potions that the hero can make use of. */
function buyPotion(hero: Hero): Step | undefined {
  if (!isBossOpen(hero, heroRegion(hero))) return undefined;
  const potion = realm().potions.all.findLast(
    (each) =>
      each.heal > maxLifeOf(hero) * 0.3 &&
      each.heal < maxLifeOf(hero) * 0.85 &&
      potionsHeld(hero, each) < MAX_POTIONS &&
      priceFor(hero, each) <= hero.coins,
  );
  return potion && { move: "potion", id: potion.id };
}

function rest(hero: Hero, { prepares }: Strategy): Step | undefined {
  const wanted = isBossOpen(hero, heroRegion(hero)) ? 1 : 0.8;
  return hero.life < maxLifeOf(hero) * (prepares ? wanted : 0.5) ? { move: "rest" } : undefined;
}

function advance(hero: Hero): Step {
  const [here, next] = [heroRegion(hero), nextRegion(hero)];
  if (next && next !== here) return { move: "travel", id: next.id };
  return { move: isFinal(here) || isBossOpen(hero, here) ? "boss" : "seek" };
}

/** No strategy grinds: each faces a boss as soon as it comes out, and moves on as soon as its level allows. */
export function nextStep(hero: Hero, strategy: Strategy): Step {
  const battle = battleOf(hero);
  if (battle) return strategy.tactics(hero, battle);
  const habits = strategy.prepares
    ? [spendPoint, choose, train, rest, buyGear, buyPotion]
    : [spendPoint, choose, rest, buyGear];
  for (const habit of habits) {
    const step = habit(hero, strategy);
    if (step) return step;
  }
  return advance(hero);
}
