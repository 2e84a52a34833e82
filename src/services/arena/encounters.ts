// The rhythm that battles and bonus quizzes share: a question, its one answer, the explanation, and on.
import { stageNumbered } from "../../content/arena/built-in.ts";
import type { Question } from "../../content/arena/question.ts";
import type { Text } from "../../content/language.ts";
import { type Game, record } from "../game.ts";
import type { Frozen } from "../parts.ts";
import { refuse } from "../refusal.ts";
import { playSideGame } from "../side-games.ts";
import { exchangeBlow, isDecided, leaveBattle, passTurn, startBattle } from "./battle.ts";
import { isFinished, scoreAnswer, startQuiz } from "./bonus.ts";
import { type Asked, closeQuestion, drawQuestion, openQuestion } from "./decks.ts";
import { featureAt } from "./map.ts";
import { countAnswer, countBattle, nextTip } from "./results.ts";
import { activeCampaign, type Campaign, type Encounter, endTurn, playCampaign, type SavedCampaign } from "./state.ts";

export function isOver(encounter: Frozen<Encounter>): boolean {
  return encounter.kind === "battle" ? isDecided(encounter) : isFinished(encounter);
}

function ask(game: Game, { difficulty }: SavedCampaign, encounter: Frozen<Encounter>): void {
  const subject = encounter.kind === "battle" ? stageNumbered(encounter.stage).subject : undefined;
  drawQuestion(game, encounter.kind, difficulty, subject);
  endTurn(game);
}

/** Starts the stage or the bonus quiz that the trainer stands on. */
export function enter(game: Game): void {
  playCampaign(game, (campaign) => {
    if (campaign.encounter) refuse("stale");
    const feature = featureAt(campaign, campaign.at);
    if (feature.kind === "stage") campaign.encounter = startBattle(game, campaign, feature.stage);
    else campaign.encounter = feature.kind === "bonus" ? startQuiz(campaign) : refuse("stale");
    ask(game, campaign, campaign.encounter);
  });
}

/** Changes nothing, unless a new bank took the open question away: another is then drawn, at no cost. */
export function resume(game: Game): void {
  playSideGame(game, "arena");
  const campaign = activeCampaign(game);
  if (!campaign?.encounter || campaign.encounter.verdict || openQuestion(game, campaign.encounter.kind)) return;
  record(game, "arena.bankChanged");
  ask(game, campaign, campaign.encounter);
}

/** One move on the open question. */
export function playQuestion(game: Game, move: (campaign: Campaign, encounter: Encounter, asked: Asked) => void): void {
  playCampaign(game, (campaign) => {
    const { encounter } = campaign;
    if (!encounter || encounter.verdict) refuse("stale");
    const asked = openQuestion(game, encounter.kind);
    if (asked) move(campaign, encounter, asked);
    else resume(game);
    endTurn(game);
  });
}

/** An answer that is not the player's own counts for the battle, and for none of their results. */
export function settle(
  game: Game,
  campaign: Campaign,
  encounter: Encounter,
  question: Question,
  chosen: Text,
  { isOwn }: { isOwn: boolean },
): void {
  const isRight = chosen === question.right;
  closeQuestion(game, encounter.kind, { isLearned: isRight && isOwn });
  encounter.verdict = { key: question.key, chosen: question.alternatives.indexOf(chosen), isRight };
  if (encounter.kind === "bonus") scoreAnswer(game, campaign, encounter, isRight);
  else {
    if (isOwn) countAnswer(game, campaign, question, isRight);
    exchangeBlow(game, campaign, encounter, isRight);
  }
}

/** `position` counts from 0, in the order shown. */
export function answer(game: Game, position: number): void {
  playQuestion(game, (campaign, encounter, { question, alternatives, removed }) => {
    const chosen = alternatives[position];
    if (!chosen || removed.includes(chosen)) refuse("stale");
    settle(game, campaign, encounter, question, chosen, { isOwn: true });
  });
}

export function teach(game: Game): void {
  const tip = nextTip(game);
  if (tip) record(game, "arena.tip", { tip: tip.text });
}

/** From an explanation to the next question, or back to the map. */
export function proceed(game: Game): void {
  playCampaign(game, (campaign) => {
    const { encounter } = campaign;
    if (!encounter?.verdict) refuse("stale");
    encounter.verdict = null;
    if (!isOver(encounter)) {
      if (encounter.kind === "battle") passTurn(encounter);
      ask(game, campaign, encounter);
      return;
    }
    if (encounter.kind === "battle") leaveBattle(game, campaign);
    else campaign.encounter = null;
    teach(game);
    endTurn(game);
  });
}

/** It counts as a loss, and the open question waits for the next battle. */
export function flee(game: Game): void {
  playCampaign(game, (campaign) => {
    if (campaign.encounter?.kind !== "battle" || isOver(campaign.encounter)) refuse("stale");
    countBattle(game, campaign, false);
    record(game, "arena.fled");
    leaveBattle(game, campaign);
    endTurn(game);
  });
}
