// What a player works towards: upgrades, professions, clothes, the story and a full collection.
import { CLOTHING_SLOTS, type Perk } from "../../../src/content/vocabulary.ts";
import type { Item, Quest, Recipe } from "../../../src/content/world.ts";
import { wear, wornOn } from "../../../src/services/bag/wardrobe.ts";
import { chooseProfession, professionsOnOffer } from "../../../src/services/farm/professions.ts";
import { isAbout, isRumoured, legendsOf } from "../../../src/services/fishing/legends.ts";
import { hourOf } from "../../../src/services/kernel/clock.ts";
import { hourToWaitFor, meets } from "../../../src/services/kernel/conditions.ts";
import { countOf } from "../../../src/services/kernel/inventory.ts";
import { derivedDice, shuffled } from "../../../src/services/kernel/random.ts";
import { levelIn } from "../../../src/services/kernel/skills.ts";
import { waitUntil } from "../../../src/services/kernel/waiting.ts";
import { buy, wareOf } from "../../../src/services/shop/shop.ts";
import { upgradesOnOffer } from "../../../src/services/shop/upgrades.ts";
import { bundleNeeds, canFill, fillBundle, lotsAtHand, openBundles } from "../../../src/services/valley/bundles.ts";
import { canHandIn, handIn, isMet, isStoryOver, openQuests, questNeeds } from "../../../src/services/valley/quests.ts";
import { greetVillage } from "../../../src/services/valley/talk.ts";
import { fetch, make, saveUpFor, secure, seekOut, strive } from "./errands.ts";
import type { Farmhand } from "./farmhand.ts";
import { fight, lairs, practise } from "./labour.ts";

/** The side games give these, and their own tests show it. */
const KEEPSAKES = ["trofeu-aventura", "trofeu-arena", "trofeu-fliperama"];

/** A collector sets out at each of these in turn, since some finds keep hours. */
const SEARCH_HOURS = [6, 13, 19];
const CASTS_FOR_A_LEGEND = 8;

/** Roughly in percentage points of yield: a price bonus also counts on every extra, and a point of attack is four of odds. */
function merit({ strategy }: Farmhand, perks: Partial<Record<Perk, number>> = {}): number {
  const weight = (perk: Perk): number =>
    perk === "attack" || perk === "defence" ? 8 : perk.startsWith("price") ? 2 : 1;
  return strategy.perks.reduce((total, perk) => total + (perks[perk] ?? 0) * weight(perk), 0);
}

function dress(hand: Farmhand): void {
  for (const slot of CLOTHING_SLOTS) {
    const { game } = hand;
    const isWithinReach = ({ id }: Item): boolean => {
      const recipe = game.world.recipes.get(id);
      return countOf(game, id) > 0 || (recipe ? meets(game, recipe.when) : wareOf(game, id) !== undefined);
    };
    const worn = merit(hand, wornOn(game, slot)?.perks);
    const [item] = game.world.items.all
      .filter((each) => each.slot === slot && merit(hand, each.perks) > worn && isWithinReach(each))
      .sort((a, b) => merit(hand, b.perks) - merit(hand, a.perks));
    if (!item) continue;
    if (countOf(game, item.id) === 0) {
      if (wareOf(game, item.id)) hand.invest((draft) => buy(draft, item, 1));
      else fetch(hand, item.id, 1);
    }
    if (countOf(hand.game, item.id) > 0) hand.tap((draft) => wear(draft, item));
  }
}

export function improve(hand: Farmhand): void {
  const [profession] = professionsOnOffer(hand.game).sort((a, b) => merit(hand, b.perks) - merit(hand, a.perks));
  if (profession) hand.tap((game) => chooseProfession(game, profession));
  const wanted = upgradesOnOffer(hand.game).filter(
    ({ perks, building }) => building === "cabin" || merit(hand, perks) > 0,
  );
  for (const upgrade of wanted.sort((a, b) => a.gold - b.gold)) saveUpFor(hand, upgrade);
  dress(hand);
}

function pursue(hand: Farmhand, quest: Quest): void {
  secure(hand, quest.bring);
  strive(hand, quest.reach);
  for (const need of questNeeds(hand.game, quest)) {
    if (need.kind !== "defeat" || isMet(need)) continue;
    seekOut(hand, ({ id }) => id === need.entry.id);
    for (let kills = need.have; kills < need.need; kills++) {
      const lair = lairs(hand.game).find(({ monster }) => monster.id === need.entry.id);
      if (lair && fight(hand, lair)) continue;
      if (lair?.monster.boss) strive(hand, { skills: { combate: levelIn(hand.game, "combate") + 1 } });
      break;
    }
  }
  if (canHandIn(hand.game, quest) && hand.tap((game) => handIn(game, quest))) hand.release(quest.bring);
}

export function followStory(hand: Farmhand): void {
  for (const quest of openQuests(hand.game)) pursue(hand, quest);
  for (const bundle of openBundles(hand.game)) {
    for (const { entry, need } of bundleNeeds(hand.game, bundle)) secure(hand, { [entry.id]: need });
    const lots = lotsAtHand(hand.game, bundle);
    if (canFill(hand.game, bundle) && hand.tap((game) => fillBundle(game, bundle))) hand.release(lots);
  }
}

/** Of decoration, only what is crafted: the rest is a matter of gold, friends and festivals. */
export function itemsNeverHeld({ game, everHeld }: Farmhand): Item[] {
  const isSought = ({ id, spot }: Item): boolean => (spot ? game.world.recipes.offers(id) : !KEEPSAKES.includes(id));
  return game.world.items.all.filter((item) => isSought(item) && !everHeld.has(item.id));
}

export function recipesNeverMade({ game, everCrafted }: Farmhand): Recipe[] {
  return game.world.recipes.all.filter(({ id }) => !everCrafted.has(id));
}

/** In a new order each day, so that no long search takes all the energy from the rest. */
function todaysOrder<Wish>({ game }: Farmhand, wishes: readonly Wish[]): Wish[] {
  return shuffled(derivedDice(game.save.seed, "wishes", game.save.day), wishes);
}

function collectItems(hand: Farmhand): void {
  for (const { id } of todaysOrder(hand, itemsNeverHeld(hand))) if (!hand.everHeld.has(id)) fetch(hand, id, 1);
}

/** Follows each rumour whose day has come, waiting for its hour. */
export function chaseLegends(hand: Farmhand): void {
  for (const legend of legendsOf(hand.game.world)) {
    if (!isRumoured(hand.game, legend)) continue;
    const hour = hourToWaitFor(hand.game, legend.when, legend.beach);
    if (hour) hand.tap((game) => waitUntil(game, hour));
    if (isAbout(hand.game, legend)) practise(hand, "pesca", CASTS_FOR_A_LEGEND, [legend.beach]);
  }
}

export function collectEverything(hand: Farmhand): void {
  hand.tap(greetVillage);
  const hour = SEARCH_HOURS[hand.game.save.day % SEARCH_HOURS.length] ?? 0;
  if (hour > hourOf(hand.game.save)) hand.tap((game) => waitUntil(game, hour));
  for (const recipe of todaysOrder(hand, recipesNeverMade(hand))) {
    if (hand.everHeld.has(recipe.id)) make(hand, recipe, 1);
  }
  collectItems(hand);
  if (isStoryOver(hand.game)) strive(hand, { floor: hand.game.world.epilogue?.floor ?? 0 });
}
