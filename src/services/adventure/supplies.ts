// The shop, the inn and what the hero carries. Coins are the adventure's own: the farm's gold is never spent here.
import { type Gear, type Potion, realm } from "../../content/adventure/realm.ts";
import { type Game, record } from "../kernel/game.ts";
import { countIn } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { discountOf, equippedIn, heroLevel, maxLifeOf } from "./sheet.ts";
import { atCamp, type Hero, type HeroDraft } from "./state.ts";

/** Of each kind. */
export const MAX_POTIONS = 3;
const LIFE_PER_COIN = 4;

export function priceFor(hero: Hero, { price }: { readonly price: number }): number {
  return Math.ceil((price * (100 - discountOf(hero))) / 100);
}

function pay(hero: HeroDraft, goods: Gear | Potion): void {
  const price = priceFor(hero, goods);
  if (price > hero.coins) refuse("adventure.tooDear", { goods, price, coins: hero.coins });
  hero.coins -= price;
}

export function potionsHeld(hero: Hero, potion: Potion): number {
  return countIn(hero.potions, potion.id);
}

export function potionsCarried(hero: Hero): Potion[] {
  return realm().potions.all.filter((potion) => potionsHeld(hero, potion) > 0);
}

/** A potion that was found or given. One that does not fit is sold for half its price. */
export function findPotion(game: Game, hero: HeroDraft, potion: Potion): void {
  if (potionsHeld(hero, potion) < MAX_POTIONS) {
    hero.potions[potion.id] = potionsHeld(hero, potion) + 1;
    record(game, "adventure.found", { potion });
  } else {
    const coins = Math.floor(potion.price / 2);
    hero.coins += coins;
    record(game, "adventure.soldSpare", { potion, coins });
  }
}

export function buyPotion(game: Game, potion: Potion): void {
  atCamp(game, (hero) => {
    if (potionsHeld(hero, potion) >= MAX_POTIONS) refuse("adventure.beltFull", { potion, max: MAX_POTIONS });
    pay(hero, potion);
    hero.potions[potion.id] = potionsHeld(hero, potion) + 1;
    record(game, "adventure.bought", { goods: potion });
  });
}

/** It is put on at once, if it beats what is worn. */
export function buyGear(game: Game, gear: Gear): void {
  atCamp(game, (hero) => {
    if (hero.owned.includes(gear.id)) refuse("adventure.alreadyOwned", { gear });
    if (heroLevel(hero) < gear.level) refuse("adventure.levelTooLow", { what: gear, level: gear.level });
    pay(hero, gear);
    hero.owned.push(gear.id);
    record(game, "adventure.bought", { goods: gear });
    if (gear.bonus <= (equippedIn(hero, gear.slot)?.bonus ?? 0)) return;
    hero.equipped[gear.slot] = gear.id;
    record(game, "adventure.equipped", { gear });
  });
}

/** Puts on something owned, or takes it off if it is on. */
export function toggleGear(game: Game, gear: Gear): void {
  atCamp(game, (hero) => {
    if (!hero.owned.includes(gear.id)) refuse("adventure.notOwned", { goods: gear });
    const wasOn = hero.equipped[gear.slot] === gear.id;
    if (wasOn) delete hero.equipped[gear.slot];
    else hero.equipped[gear.slot] = gear.id;
    record(game, wasOn ? "adventure.unequipped" : "adventure.equipped", { gear });
  });
}

/** The inn takes no more than the hero has, so nobody is stranded wounded and broke. */
export function restPrice(hero: Hero): number {
  return Math.min(hero.coins, priceFor(hero, { price: (maxLifeOf(hero) - hero.life) / LIFE_PER_COIN }));
}

export function rest(game: Game): void {
  atCamp(game, (hero) => {
    if (hero.life >= maxLifeOf(hero)) refuse("adventure.unhurt");
    const coins = restPrice(hero);
    hero.coins -= coins;
    hero.life = maxLifeOf(hero);
    record(game, "adventure.rested", { coins });
  });
}
