import { realm } from "../../../src/content/adventure/realm.ts";
import { drink, useSkill } from "../../../src/services/adventure/battle.ts";
import { seekBattle } from "../../../src/services/adventure/encounters.ts";
import { fightersOf } from "../../../src/services/adventure/fighters.ts";
import { createHero } from "../../../src/services/adventure/hero.ts";
import { maxLifeOf } from "../../../src/services/adventure/sheet.ts";
import { changeHero, heroOf } from "../../../src/services/adventure/state.ts";
import { player } from "../../support/player.ts";

export const skill = (id) => realm().skills.require(id);
export const potion = (id) => realm().potions.require(id);
export const gear = (id) => realm().gear.require(id);
export const region = (id) => realm().regions.require(id);

/** One victory over each enemy of these regions, which opens their bosses. */
export const cleared = (...regions) =>
  Object.fromEntries(regions.flatMap((id) => region(id).enemies.map((enemy) => [enemy, 1])));

/** A player with a hero at full life and with no luck, so that no blow misses. `farm` is what `player` takes. */
export function adventurer({ heroClass = "sentinela", level = 1, attributes = {}, farm = {}, ...fields } = {}) {
  const ana = player(farm);
  ana.do(createHero, realm().classes.require(heroClass), "Iara");
  ana.do(changeHero, (hero) => {
    Object.assign(hero.attributes, { sorte: 0 }, attributes);
    hero.experience = realm().levels[level - 2] ?? 0;
    Object.assign(hero, { life: maxLifeOf(hero) }, fields);
  });
  Object.defineProperties(ana, {
    hero: { get: () => heroOf(ana.game) },
    battle: { get: () => ana.hero.battle },
    fighters: { get: () => fightersOf(ana.hero, ana.battle) },
  });
  return Object.assign(ana, {
    set: (changes) => ana.do(changeHero, (hero) => Object.assign(hero, changes)),
    /** Starts a battle with an even enemy, about to use the skill `next`. */
    meet(id, { next, ...changes } = {}) {
      const { life, skills } = realm().enemies.require(id);
      ana.set({ battle: null });
      ana.do(seekBattle);
      const beat = next ? skills.indexOf(next) : 0;
      ana.set({ battle: { ...ana.battle, enemy: id, rank: "even", life, beat, ...changes } });
      return ana;
    },
    use: (id) => ana.do(useSkill, skill(id)),
    drink: (id) => ana.do(drink, potion(id)),
    /** The parameters of the events of one kind that the last rule recorded. */
    events: (name) =>
      ana.session.events.filter(({ key }) => key === `event.adventure.${name}`).map(({ params }) => params),
  });
}
