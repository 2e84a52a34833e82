// The rhythm that battles and bonus quizzes share: a question, its one answer, the explanation, and on.
import { stageNumbered } from "../../content/arena/built-in.ts";
import type { Question } from "../../content/arena/question.ts";
import type { Text } from "../../content/language.ts";
import { type Game, record } from "../kernel/game.ts";
import type { Frozen } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { playSideGame } from "../side-games.ts";
import { exchangeBlow, isDecided, leaveBattle, passTurn, startBattle } from "./battle.ts";
import { isFinished, scoreAnswer, startQuiz } from "./bonus.ts";
import {
  type Asked,
  closeQuestion,
  drawQuestion,
  jumpQuestion,
  narrowQuestion,
  openQuestion,
  removedByTip,
} from "./decks.ts";
import { isWasted } from "./items.ts";
import { featureAt } from "./map.ts";
import { countAnswer, countBattle, nextTip } from "./results.ts";
import {
  type ArenaEncounter,
  type ArenaItem,
  activeJourney,
  endArenaTurn,
  type Journey,
  playJourney,
  type SavedJourney,
} from "./state.ts";

export function isOver(encounter: Frozen<ArenaEncounter>): boolean {
  return encounter.kind === "battle" ? isDecided(encounter) : isFinished(encounter);
}

function ask(game: Game, { difficulty }: SavedJourney, encounter: Frozen<ArenaEncounter>): void {
  const subject = encounter.kind === "battle" ? stageNumbered(encounter.stage).subject : undefined;
  drawQuestion(game, encounter.kind, difficulty, subject);
  endArenaTurn(game);
}

/** Starts the stage or the bonus quiz that the trainer stands on. */
export function enter(game: Game): void {
  playJourney(game, (journey) => {
    if (journey.encounter) refuse("stale");
    const feature = featureAt(journey, journey.at);
    if (feature.kind === "stage") journey.encounter = startBattle(game, journey, feature.stage);
    else journey.encounter = feature.kind === "bonus" ? startQuiz(journey) : refuse("stale");
    ask(game, journey, journey.encounter);
  });
}

/** Changes nothing, unless a new bank took the open question away: another is then drawn, at no cost. */
export function resume(game: Game): void {
  playSideGame(game, "arena");
  const journey = activeJourney(game);
  if (!journey?.encounter || journey.encounter.verdict || openQuestion(game, journey.encounter.kind)) return;
  record(game, "arena.bankChanged");
  ask(game, journey, journey.encounter);
}

/** One move on the open question. */
function playQuestion(game: Game, move: (journey: Journey, encounter: ArenaEncounter, asked: Asked) => void): void {
  playJourney(game, (journey) => {
    const { encounter } = journey;
    if (!encounter || encounter.verdict) refuse("stale");
    const asked = openQuestion(game, encounter.kind);
    if (asked) move(journey, encounter, asked);
    else resume(game);
    endArenaTurn(game);
  });
}

/** An answer that is not the player's own counts for the battle, and for none of their results. */
function settle(
  game: Game,
  journey: Journey,
  encounter: ArenaEncounter,
  question: Question,
  chosen: Text,
  { isOwn }: { isOwn: boolean },
): void {
  const isRight = chosen === question.right;
  closeQuestion(game, encounter.kind, { isLearned: isRight && isOwn });
  encounter.verdict = { key: question.key, chosen: question.alternatives.indexOf(chosen), isRight };
  if (encounter.kind === "bonus") scoreAnswer(game, journey, encounter, isRight);
  else {
    if (isOwn) countAnswer(game, journey, question, isRight);
    exchangeBlow(game, journey, encounter, isRight);
  }
}

/** `position` counts from 0, in the order shown. */
export function answer(game: Game, position: number): void {
  playQuestion(game, (journey, encounter, { question, alternatives, removed }) => {
    const chosen = alternatives[position];
    if (!chosen || removed.includes(chosen)) refuse("stale");
    settle(game, journey, encounter, question, chosen, { isOwn: true });
  });
}

export function useItem(game: Game, item: ArenaItem): void {
  playQuestion(game, (journey, battle, asked) => {
    if (battle.kind !== "battle" || journey.items[item] === 0 || isWasted(item, battle, asked)) refuse("stale");
    journey.items[item] -= 1;
    switch (item) {
      case "cheat":
        record(game, "arena.cheated");
        settle(game, journey, battle, asked.question, asked.question.right, { isOwn: false });
        break;
      case "jump":
        record(game, jumpQuestion(game) ? "arena.jumped" : "arena.jumpedBack");
        break;
      case "tip":
        narrowQuestion(game);
        record(game, "arena.narrowed", { count: removedByTip(asked.question) });
        break;
      case "twice":
        battle.hasExtraTurn = true;
        break;
    }
  });
}

export function teach(game: Game): void {
  const tip = nextTip(game);
  if (tip) record(game, "arena.tip", { tip: tip.text });
}

/** From an explanation to the next question, or back to the map. */
export function proceed(game: Game): void {
  playJourney(game, (journey) => {
    const { encounter } = journey;
    if (!encounter?.verdict) refuse("stale");
    encounter.verdict = null;
    if (!isOver(encounter)) {
      if (encounter.kind === "battle") passTurn(encounter);
      ask(game, journey, encounter);
      return;
    }
    if (encounter.kind === "battle") leaveBattle(game, journey);
    else journey.encounter = null;
    teach(game);
    endArenaTurn(game);
  });
}

/** It counts as a loss, and the open question waits for the next battle. */
export function fleeEncounter(game: Game): void {
  playJourney(game, (journey) => {
    if (journey.encounter?.kind !== "battle" || isOver(journey.encounter)) refuse("stale");
    countBattle(game, journey, false);
    record(game, "arena.fled");
    leaveBattle(game, journey);
    endArenaTurn(game);
  });
}
