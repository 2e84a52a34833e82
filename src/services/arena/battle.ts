import { type ArenaStage, arenaContent, GENDERS, stageNumbered } from "../../content/arena/built-in.ts";
import type { Game } from "../kernel/game.ts";
import type { Frozen } from "../kernel/parts.ts";
import { between, pick } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { awardTrophy, payGold, payRareSeed } from "../side-games.ts";
import { attributesOf, damageBetween, grow, rivalAttributes } from "./creature.ts";
import { isChampion } from "./journeys.ts";
import { countBattle } from "./results.ts";
import type { Journey, QuizBattle } from "./state.ts";

/** The share of a blow that a right answer lets through. */
const SOFTENED = 0.25;
/** Low enough that a journey won in one day leaves room in the allowance for its seed. */
const GOLD_PER_RIVAL_LEVEL = 5;
const REMATCH_GOLD = 5;

function rollRival({ save }: Game, stage: ArenaStage): QuizBattle["rival"] {
  const gender = pick(save, GENDERS) ?? "neutro";
  // The first name is kept for the player's own trainer.
  const [, ...names] = arenaContent().trainers[gender].names;
  const wins = between(save, stage.number, 3 * stage.number);
  const losses = between(save, 1, 6);
  const answers = (wins + losses) * between(save, 7, 11);
  const right = Math.round((answers * between(save, 45 + 8 * stage.level, 55 + 8 * stage.level)) / 100);
  return { name: pick(save, names) ?? names[0], gender, tally: { answers, right, wins, losses } };
}

export function startBattle(game: Game, journey: Journey, stage: ArenaStage): QuizBattle {
  if (stage.number > journey.stagesWon + 1) refuse("arenaStageLocked", { stage: journey.stagesWon + 1 });
  const mine = attributesOf(journey);
  const theirs = rivalAttributes(stage, journey.difficulty);
  return {
    kind: "battle",
    stage: stage.number,
    rival: rollRival(game, stage),
    life: mine.teste,
    rivalLife: theirs.teste,
    isAttacking: mine.planejamento >= theirs.planejamento,
    hasExtraTurn: false,
    damage: 0,
    verdict: null,
  };
}

export function isDecided({ life, rivalLife }: Frozen<QuizBattle>): boolean {
  return life === 0 || rivalLife === 0;
}

function win(game: Game, journey: Journey, stage: ArenaStage): void {
  const isFirstWin = stage.number > journey.stagesWon;
  journey.stagesWon = Math.max(journey.stagesWon, stage.number);
  if (isFirstWin && isChampion(journey)) {
    awardTrophy(game, "arena");
    payRareSeed(game, "arena");
  }
  payGold(game, "arena", isFirstWin ? GOLD_PER_RIVAL_LEVEL * stage.level : REMATCH_GOLD);
}

/** A right answer lands the player's attack, or softens the rival's. */
export function exchangeBlow(game: Game, journey: Journey, battle: QuizBattle, isRight: boolean): void {
  const stage = stageNumbered(battle.stage);
  const mine = attributesOf(journey);
  const theirs = rivalAttributes(stage, journey.difficulty);
  if (battle.isAttacking) {
    battle.damage = isRight ? damageBetween(mine, theirs) : 0;
    battle.rivalLife = Math.max(0, battle.rivalLife - battle.damage);
  } else {
    battle.damage = Math.max(1, Math.round(damageBetween(theirs, mine) * (isRight ? SOFTENED : 1)));
    battle.life = Math.max(0, battle.life - battle.damage);
  }
  if (!isDecided(battle)) return;
  countBattle(game, journey, battle.life > 0);
  if (battle.life > 0) win(game, journey, stage);
}

export function passTurn(battle: QuizBattle): void {
  if (battle.isAttacking && battle.hasExtraTurn) battle.hasExtraTurn = false;
  else battle.isAttacking = !battle.isAttacking;
}

/** The creature grows between battles, so that its attributes hold for the whole of each. */
export function leaveBattle(game: Game, journey: Journey): void {
  journey.encounter = null;
  grow(game, journey);
}
