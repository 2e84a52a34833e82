// A round: the hero uses a skill, drinks or runs, and then the enemy does what it announced.
import type { HeroSkill, Potion } from "../../content/adventure/realm.ts";
import { type Game, record } from "../kernel/game.ts";
import { chance } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { endFighterTurn, heal, perform } from "./blows.ts";
import { enemyOf, type FighterDraft, fightersOf, has, intentOf, isBossBattle, waitFor } from "./fighters.ts";
import { enterHall } from "./hall.ts";
import { requireLearned } from "./hero.ts";
import { escapeOf, maxLifeOf } from "./sheet.ts";
import { claimVictory } from "./spoils.ts";
import { type Battle, type BattleDraft, battleOf, changeHero, type Hero, type HeroDraft } from "./state.ts";
import { potionsHeld } from "./supplies.ts";

const TAX_PERCENT = 10;

export type RoundOutcome = "goesOn" | "fled" | "won" | "peace" | "died";

interface BattleRound {
  readonly hero: HeroDraft;
  readonly battle: BattleDraft;
  readonly mine: FighterDraft;
  readonly foe: FighterDraft;
}

function enemyTurn(game: Game, { hero, battle, mine, foe }: BattleRound): void {
  const skill = intentOf(battle);
  if (has(foe, "stun")) record(game, "adventure.interrupted", { who: foe.name, skill });
  else if (perform(game, skill, foe, mine) && skill.effects.includes("tax") && hero.coins > 0) {
    const coins = Math.ceil((hero.coins * TAX_PERCENT) / 100);
    hero.coins -= coins;
    record(game, "adventure.taxed", { coins });
  }
}

function nextRound(game: Game, { battle, foe }: BattleRound): void {
  battle.round++;
  battle.beat++;
  if (battle.cornered || !enemyOf(battle).cornered || battle.life > foe.maxLife / 2) return;
  battle.cornered = true;
  battle.beat = 0;
  record(game, "adventure.cornered", { who: foe.name });
}

function playRound(game: Game, move: (round: BattleRound) => void): RoundOutcome {
  return changeHero(game, (hero) => {
    const battle = battleOf(hero) ?? refuse("adventure.noBattle");
    const round: BattleRound = { hero, battle, ...fightersOf(hero, battle) };
    hero.turns++;
    move(round);
    if (!hero.battle) return "fled";
    const bothStand = (): boolean => hero.life > 0 && battle.life > 0;
    if (bothStand()) endFighterTurn(game, round.mine, round.foe);
    if (bothStand()) enemyTurn(game, round);
    if (bothStand()) endFighterTurn(game, round.foe, round.mine);
    if (battle.life === 0) return claimVictory(game, hero, battle);
    if (hero.life === 0) {
      enterHall(game, hero, "fell");
      return "died";
    }
    nextRound(game, round);
    return "goesOn";
  });
}

export function useSkill(game: Game, chosen: HeroSkill): RoundOutcome {
  return playRound(game, ({ hero, battle, mine, foe }) => {
    const skill = requireLearned(hero, chosen);
    const turns = waitFor(hero, battle, skill);
    if (turns > 0) refuse("adventure.notReady", { skill, turns });
    if (skill.cooldown > 0) battle.readyAt[skill.id] = battle.round + skill.cooldown + 1;
    perform(game, skill, mine, foe);
  });
}

function wouldHelp(hero: Hero, battle: Battle, potion: Potion): boolean {
  const needsHealing = hero.life < maxLifeOf(hero) || battle.hero.turns.poison !== undefined;
  return (potion.heal > 0 && needsHealing) || potion.might > battle.might;
}

/** A healing potion cures poison too. */
export function drink(game: Game, potion: Potion): RoundOutcome {
  return playRound(game, ({ hero, battle, mine }) => {
    if (potionsHeld(hero, potion) === 0) refuse("adventure.notOwned", { goods: potion });
    if (!wouldHelp(hero, battle, potion)) refuse("adventure.wasted", { potion });
    hero.potions[potion.id] = potionsHeld(hero, potion) - 1;
    record(game, "adventure.drank", { who: hero.name, potion });
    battle.might = Math.max(battle.might, potion.might);
    if (potion.heal > 0) delete battle.hero.turns.poison;
    heal(game, mine, potion.heal);
  });
}

/** In percent. A boss is half as easy to leave. */
export function fleeOdds(hero: Hero, battle: Battle): number {
  return isBossBattle(hero, battle) ? Math.floor(escapeOf(hero) / 2) : escapeOf(hero);
}

export function fleeBattle(game: Game): RoundOutcome {
  return playRound(game, ({ hero, battle }) => {
    const escaped = chance(game.save, fleeOdds(hero, battle));
    if (escaped) hero.battle = null;
    record(game, escaped ? "adventure.fled" : "adventure.caught", { who: hero.name });
  });
}
