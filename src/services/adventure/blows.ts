// What one fighter's turn does.
import type { HeroSkill } from "../../content/adventure/realm.ts";
import { STATUSES, type Status } from "../../content/adventure/schema.ts";
import { type Game, record } from "../kernel/game.ts";
import { between, chance } from "../kernel/random.ts";
import { type Fighter, type FighterDraft, has, healingOf, isBlocked, skillDamage } from "./fighters.ts";

/** A blow does up to this percent more or less than its forecast. */
const SPREAD = 20;
const VENOM_PER_POWER = 4;
const RETURNED = 0.6;
const DRAINED = 0.5;

type Durations = Partial<Record<Status, number>>;
const INFLICTED: Durations = { poison: 3, stun: 1, weaken: 3 };
// Fury is one more than it lasts, since the turn that takes it up counts it down too.
const ADOPTED: Durations = { guard: 1, riposte: 1, fury: 4 };
/** These are for the opponent's next move. One that outlived it would understate the blow forecast after it. */
const STANCES: readonly Status[] = ["guard", "riposte"];

function poisonOf(fighter: Fighter): number {
  return has(fighter, "poison") ? fighter.condition.venom : 0;
}

/** The hero as the enemy's blow will find them: poison bites first, as does any `recoil` from their own move. */
export function beforeTheBlow(hero: Fighter, recoil = 0): Fighter {
  return { ...hero, body: { life: hero.body.life - recoil - poisonOf(hero) } };
}

/** The most life that the hero can lose this round. */
export function worstOf(intent: HeroSkill, enemy: Fighter, hero: Fighter, recoil = 0): number {
  const blow = skillDamage(intent, enemy, beforeTheBlow(hero, recoil));
  return recoil + poisonOf(hero) + Math.ceil((blow * (100 + SPREAD)) / 100);
}

/** What a riposte would send back: a share of the unguarded blow, which meets the attacker's own defence. */
export function recoilOf(skill: HeroSkill, user: Fighter, target: Fighter): number {
  if (!has(target, "riposte")) return 0;
  const mirror = { ...target, defence: user.defence, condition: { turns: {}, venom: 0 } };
  return Math.ceil(skillDamage(skill, user, mirror) * RETURNED);
}

/** How much of the announced blow the hero's skill would keep off, by stunning the enemy or by guarding. */
export function sparedBy(skill: HeroSkill, intent: HeroSkill, hero: Fighter, enemy: Fighter): number {
  const target = beforeTheBlow(hero, recoilOf(skill, hero, enemy));
  const blow = skillDamage(intent, enemy, target);
  if (skill.effects.includes("stun") && !isBlocked(skill, enemy)) return blow;
  if (!skill.effects.includes("guard")) return 0;
  return blow - skillDamage(intent, enemy, { ...target, condition: { ...hero.condition, turns: { guard: 1 } } });
}

function wound({ body }: FighterDraft, damage: number): void {
  body.life = Math.max(0, body.life - damage);
}

export function heal(game: Game, { name, body, maxLife }: FighterDraft, most: number): void {
  const life = Math.min(most, maxLife - body.life);
  if (life <= 0) return;
  body.life += life;
  record(game, "adventure.healed", { who: name, life });
}

function applyStatuses(skill: HeroSkill, { condition }: FighterDraft, durations: Durations): void {
  for (const status of STATUSES) {
    const turns = durations[status];
    if (turns && skill.effects.includes(status)) condition.turns[status] = turns;
  }
}

/** Whether the blow went home: one that misses or is blocked inflicts nothing. */
function strike(game: Game, skill: HeroSkill, user: FighterDraft, target: FighterDraft): boolean {
  if (chance(game.save, target.evasion)) {
    record(game, "adventure.missed", { who: user.name, skill });
    return false;
  }
  const blocked = isBlocked(skill, target);
  const damage = Math.ceil((skillDamage(skill, user, target) * between(game.save, 100 - SPREAD, 100 + SPREAD)) / 100);
  // Before the wound, which could make a finishing blow's recoil double its forecast.
  const returned = recoilOf(skill, user, target);
  wound(target, damage);
  record(game, blocked ? "adventure.blocked" : "adventure.hit", { who: user.name, skill, damage });
  if (skill.effects.includes("drain")) heal(game, user, Math.ceil(damage * DRAINED));
  if (returned > 0 && target.body.life > 0) {
    wound(user, returned);
    record(game, "adventure.riposted", { who: target.name, damage: returned });
  }
  if (blocked) return false;
  applyStatuses(skill, target, INFLICTED);
  if (skill.effects.includes("poison")) target.condition.venom = Math.round(user.power * VENOM_PER_POWER);
  return true;
}

/** Returns whether a blow went home. */
export function perform(game: Game, skill: HeroSkill, user: FighterDraft, target: FighterDraft): boolean {
  if (skill.damage === 0) record(game, "adventure.used", { who: user.name, skill });
  const landed = skill.damage > 0 && strike(game, skill, user, target);
  if (user.body.life > 0) heal(game, user, healingOf(skill, user));
  applyStatuses(skill, user, ADOPTED);
  return landed;
}

/** Poison bites, the fighter's statuses count down, and the opponent's stance is spent. */
export function endFighterTurn(game: Game, fighter: FighterDraft, opponent: FighterDraft): void {
  const { turns, venom } = fighter.condition;
  if (turns.poison) {
    wound(fighter, venom);
    record(game, "adventure.poisoned", { who: fighter.name, damage: venom });
  }
  for (const status of STATUSES) {
    const left = turns[status];
    if (STANCES.includes(status)) delete opponent.condition.turns[status];
    else if (left === 1) delete turns[status];
    else if (left) turns[status] = left - 1;
  }
}
