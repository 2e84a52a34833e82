// A battle's two sides, seen alike, so that a skill works the same whoever uses it.
import { type Enemy, type HeroSkill, realm } from "../../content/adventure/realm.ts";
import type { Status } from "../../content/adventure/schema.ts";
import type { Param } from "../../content/phrase.ts";
import type { Frozen } from "../kernel/parts.ts";
import { heroRegion } from "./regions.ts";
import { evasionOf, heroAttack, heroDefence, maxLifeOf, PERCENT_PER_ATTACK, skillsOf } from "./sheet.ts";
import type { Battle, FighterState, Hero, Rank } from "./state.ts";

/** The life and damage that a boss loses to persuasion. */
export const SHAKEN_PERCENT = 25;

/** What an enemy's roll multiplies: its life and damage, and what beating it pays. */
export const RANK_SCALES: Record<Rank, { readonly power: number; readonly reward: number }> = {
  weak: { power: 0.85, reward: 0.9 },
  even: { power: 1, reward: 1 },
  strong: { power: 1.2, reward: 1.3 },
  shaken: { power: 1 - SHAKEN_PERCENT / 100, reward: 1 },
};

const FURY = 1.5;
const WEAKENED = 0.65;
const GUARDED = 0.3;
const FINISHING = 2;
const FINISH_BELOW = 0.35;
/** The defence that halves a blow. */
const HALVING_DEFENCE = 30;

export interface Fighter<Body = { readonly life: number }, State = Frozen<FighterState>> {
  readonly name: Param;
  readonly body: Body;
  readonly condition: State;
  readonly maxLife: number;
  /** What a skill's base damage is multiplied by. */
  readonly power: number;
  readonly defence: number;
  /** Percent chance that a blow aimed at them misses. */
  readonly evasion: number;
}

export type FighterDraft = Fighter<{ life: number }, FighterState>;

export function enemyOf(battle: Battle): Enemy {
  return realm().enemies.require(battle.enemy);
}

export function isBossBattle(hero: Hero, battle: Battle): boolean {
  return heroRegion(hero).boss === battle.enemy;
}

export function fullLifeOf(enemy: Enemy, rank: Rank): number {
  return Math.round(enemy.life * RANK_SCALES[rank].power);
}

/** Given drafts, the fighters edit them. */
export function fightersOf<H extends Hero, B extends Battle>(
  hero: H,
  battle: B,
): { mine: Fighter<H, B["hero"]>; foe: Fighter<B, B["foe"]> } {
  const enemy = enemyOf(battle);
  return {
    mine: {
      name: hero.name,
      body: hero,
      condition: battle.hero,
      maxLife: maxLifeOf(hero),
      power: (1 + (heroAttack(hero) * PERCENT_PER_ATTACK) / 100) * (1 + battle.might / 100),
      defence: heroDefence(hero),
      evasion: evasionOf(hero),
    },
    foe: {
      name: enemy.name,
      body: battle,
      condition: battle.foe,
      maxLife: fullLifeOf(enemy, battle.rank),
      power: (1 + (enemy.strength * PERCENT_PER_ATTACK) / 100) * RANK_SCALES[battle.rank].power,
      defence: enemy.defence,
      evasion: 0,
    },
  };
}

export function has({ condition }: Fighter, status: Status): boolean {
  return condition.turns[status] !== undefined;
}

export function isBlocked(skill: HeroSkill, target: Fighter): boolean {
  return has(target, "guard") && !skill.effects.includes("pierce");
}

/** What a skill would do as things stand, before the roll that varies each blow. */
export function skillDamage(skill: HeroSkill, user: Fighter, target: Fighter): number {
  let damage = skill.damage * user.power;
  if (has(user, "fury")) damage *= FURY;
  if (has(user, "weaken")) damage *= WEAKENED;
  if (isBlocked(skill, target)) damage *= GUARDED;
  if (skill.effects.includes("finish") && target.body.life <= target.maxLife * FINISH_BELOW) damage *= FINISHING;
  if (!skill.effects.includes("pierce")) damage *= HALVING_DEFENCE / (HALVING_DEFENCE + target.defence);
  return Math.ceil(damage);
}

export function healingOf(skill: HeroSkill, user: Fighter): number {
  return Math.round((user.maxLife * skill.heal) / 100);
}

/** The skill that the enemy will answer with. It is shown beforehand, and never changes once shown. */
export function intentOf(battle: Battle): HeroSkill {
  const { skills, cornered = skills } = enemyOf(battle);
  const pattern = battle.cornered ? cornered : skills;
  return realm().skills.require(pattern[battle.beat % pattern.length] as string);
}

/** The turns until the hero can use a skill. A stunned hero has only the plain attack. */
export function waitFor(hero: Hero, battle: Battle, skill: HeroSkill): number {
  const stunned = battle.hero.turns.stun && skill.id !== skillsOf(hero)[0]?.id ? 1 : 0;
  return Math.max(stunned, (battle.readyAt[skill.id] ?? 0) - battle.round);
}
