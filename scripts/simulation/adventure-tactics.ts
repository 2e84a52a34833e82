// Ways to fight a battle of the adventure. They use only what the battle screen shows.
import { type HeroSkill, type Potion, realm } from "../../src/content/adventure/realm.ts";
import { recoilOf, worstOf } from "../../src/services/adventure/blows.ts";
import {
  type Fighter,
  fightersOf,
  healingOf,
  intentOf,
  isBlocked,
  isBossBattle,
  skillDamage,
  waitFor,
} from "../../src/services/adventure/fighters.ts";
import { skillsOf } from "../../src/services/adventure/sheet.ts";
import type { Battle, Hero } from "../../src/services/adventure/state.ts";
import { potionsHeld } from "../../src/services/adventure/supplies.ts";

export type Turn = { move: "skill" | "drink"; id: string } | { move: "flee"; id?: undefined };
export type Tactics = (hero: Hero, battle: Battle) => Turn;

interface Situation {
  readonly mine: Fighter;
  readonly foe: Fighter;
  readonly intent: HeroSkill;
  readonly ready: readonly HeroSkill[];
}

function read(hero: Hero, battle: Battle): Situation {
  const ready = skillsOf(hero).filter((skill) => waitFor(hero, battle, skill) === 0);
  return { ...fightersOf(hero, battle), intent: intentOf(battle), ready };
}

export function best<T>(among: readonly T[], worth: (each: T) => number): T {
  return among.reduce((leader, each) => (worth(each) > worth(leader) ? each : leader));
}

/** The share of the announced blow that a skill keeps off. */
function shelter(skill: HeroSkill, { foe, intent }: Situation): number {
  if (skill.effects.includes("stun") && !isBlocked(skill, foe)) return 1;
  return skill.effects.includes("guard") && !intent.effects.includes("pierce") ? 0.7 : 0;
}

/** A skill's worth in points of life, the enemy's and the hero's alike. */
function worthOf(skill: HeroSkill, situation: Situation): number {
  const { mine, foe, intent, ready } = situation;
  const damage = skillDamage(skill, mine, foe);
  const recoil = recoilOf(skill, mine, foe);
  if (damage * 0.85 >= foe.body.life) return 1000 + damage;
  if (recoil >= mine.body.life) return -1000;
  const [plain, threat] = [skillDamage(ready[0] as HeroSkill, mine, foe), skillDamage(intent, foe, mine)];
  const lasting = isBlocked(skill, foe) ? 0 : Math.min(1, foe.body.life / (3 * plain));
  const wounds = mine.maxLife - mine.body.life;
  const extras: Partial<Record<HeroSkill["effects"][number], number>> = {
    poison: mine.power * 12 * lasting,
    weaken: (foe.power * 4 + threat * 0.35) * lasting,
    fury: plain * 1.5 * lasting,
    riposte: threat * 0.6,
    drain: Math.min(wounds, damage / 2),
    finish: foe.body.life > foe.maxLife * 0.35 && foe.body.life < foe.maxLife * 0.55 ? -damage / 2 : 0,
  };
  // A defence spent on a light blow is not there for a heavy one.
  const sheltered = shelter(skill, situation) * (intent.damage >= 13 ? threat * 1.5 : threat * 0.2);
  const effects = skill.effects.reduce((sum, effect) => sum + (extras[effect] ?? 0), 0);
  return damage - recoil + effects + sheltered + Math.min(wounds, healingOf(skill, mine));
}

function potionsOf(hero: Hero): Potion[] {
  return realm().potions.all.filter((potion) => potionsHeld(hero, potion) > 0);
}

/** Drinks when the next blow could kill, and flees when no potion is left to do it. */
function withPotions(hero: Hero, battle: Battle, situation: Situation, skill: HeroSkill, sheltered: number): Turn {
  const { mine, foe, intent } = situation;
  const attack: Turn = { move: "skill", id: skill.id };
  if (skillDamage(skill, mine, foe) * 0.85 >= foe.body.life) return attack;
  const worst = worstOf(intent, foe, mine);
  const wounds = mine.maxLife - hero.life;
  const healing = potionsOf(hero).filter(({ heal }) => heal > 0);
  const isLow = hero.life < mine.maxLife * 0.4 && sheltered === 0;
  if (worst * (1 - sheltered) >= hero.life || isLow) {
    const potion = healing.length > 0 && wounds > 0 && best(healing, ({ heal }) => Math.min(heal, wounds) - heal / 100);
    if (potion && hero.life + potion.heal > worst) return { move: "drink", id: potion.id };
    if (hero.life / mine.maxLife < foe.body.life / foe.maxLife || worst >= hero.life) return { move: "flee" };
  }
  const might = potionsOf(hero).find((potion) => potion.might > battle.might);
  return might && isBossBattle(hero, battle) && battle.round === 1 ? { move: "drink", id: might.id } : attack;
}

function hardestHit({ ready, mine, foe }: Situation): HeroSkill {
  return best(ready, (skill) => skillDamage(skill, mine, foe));
}

/** Reads what the enemy announces, and weighs each skill's effects. */
export const thoughtful: Tactics = (hero, battle) => {
  const situation = read(hero, battle);
  const isDeadly = worstOf(situation.intent, situation.foe, situation.mine) >= hero.life;
  const skill = best(
    situation.ready,
    (each) => worthOf(each, situation) + (isDeadly ? 500 * shelter(each, situation) : 0),
  );
  return withPotions(hero, battle, situation, skill, shelter(skill, situation));
};

/** As wary with potions and flight, but blind to effects: always the biggest number. */
export const blunt: Tactics = (hero, battle) => {
  const situation = read(hero, battle);
  return withPotions(hero, battle, situation, hardestHit(situation), 0);
};

/** Always the biggest number, to the end. */
export const reckless: Tactics = (hero, battle) => ({ move: "skill", id: hardestHit(read(hero, battle)).id });
