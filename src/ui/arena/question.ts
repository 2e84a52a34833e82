// A question, and then its explanation. Alternatives are in the text, since a button's label is too short for them.
import { arenaContent } from "../../content/arena/built-in.ts";
import type { Question } from "../../content/arena/question.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { QUIZ_LENGTH } from "../../services/arena/bonus.ts";
import { type Asked, bankOf, openQuestion } from "../../services/arena/decks.ts";
import { isOver } from "../../services/arena/encounters.ts";
import { isWasted } from "../../services/arena/items.ts";
import {
  type AnswerResult,
  type ArenaEncounter,
  arenaTurn,
  ITEMS,
  type QuizBattle,
  type SavedJourney,
} from "../../services/arena/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { Frozen } from "../../services/kernel/parts.ts";
import { action } from "../action.ts";
import { button, PANEL } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import { type Button, compact, type Optional, type Screen } from "../screen.ts";
import { blowLine, challengeLines, duelPicture, lifeLines } from "./battle.ts";
import { ITEM_EMOJI, itemLine, music, RESUME_ARENA, subjectName } from "./pieces.ts";
import { alternativeLine, letterAt, shortened, stressed, worded } from "./wording.ts";

/** How much of the question, and of a wrong choice, stands above an explanation. */
const REMINDER_LENGTH = 250;

function askedLines({ question, isReview, alternatives, removed }: Asked): Optional<Param>[] {
  const tags = compact([
    isReview && phrase("arena.question.review"),
    question.subject && subjectName(question.subject),
    question.difficulty && phrase(`arena.difficulty.${question.difficulty}.name`),
  ]);
  return [
    tags.length > 0 && md`-# ${dotted(...tags)}`,
    stressed(question.text),
    "",
    ...alternatives.map((text, at) => !removed.includes(text) && alternativeLine(text, at)),
  ];
}

function itemButtons(game: Game, { items }: SavedJourney, battle: Frozen<QuizBattle>, asked: Asked): Button[] {
  return ITEMS.filter((item) => items[item] > 0).map((item) => ({
    emoji: ITEM_EMOJI[item],
    label: md`${phrase(`arena.item.${item}.name`)} ×${items[item]}`,
    action: action("arena-usar", { item, vez: arenaTurn(game) }),
    disabled: isWasted(item, battle, asked),
  }));
}

/** The rules and the starting items are explained until the journey has its first result. */
function firstBattleLines({ tally, items }: SavedJourney): Param[] {
  if (tally.wins + tally.losses > 0) return [];
  const rules = [md`⚔️ ${phrase("arena.battle.attackRule")}`, md`🛡️ ${phrase("arena.battle.defendRule")}`];
  const held = ITEMS.filter((item) => items[item] > 0).map((item) => itemLine(item));
  return ["", ...[...rules, ...held].map((line) => md`-# ${line}`)];
}

/** A phone has no room for a question beside the picture, so a battle opens without one. */
export function battleOpeningScreen(game: Game, journey: SavedJourney, battle: Frozen<QuizBattle>): Screen {
  return {
    lines: [...game.events, ...challengeLines(journey, battle), ...firstBattleLines(journey)],
    picture: duelPicture(journey, battle),
    rows: [[button("▶️", phrase("arena.button.begin"), RESUME_ARENA.action, "primary")], [PANEL]],
  };
}

export function questionScreen(game: Game, journey: SavedJourney, encounter: Frozen<ArenaEncounter>): Screen {
  const asked = openQuestion(game, encounter.kind);
  if (!asked) return { lines: [phrase("event.arena.bankChanged")], rows: [[RESUME_ARENA]] };
  const vez = arenaTurn(game);
  const answers = asked.alternatives.map((text, letra) => ({
    ...button(undefined, letterAt(letra), action("arena-responder", { letra, vez }), "primary"),
    disabled: asked.removed.includes(text),
  }));
  if (encounter.kind === "bonus") {
    return {
      title: phrase("arena.bonus.title", { number: encounter.answers + 1, count: QUIZ_LENGTH }),
      lines: askedLines(asked),
      rows: [answers, [PANEL]],
    };
  }
  return {
    title: phrase(encounter.isAttacking ? "arena.battle.attack" : "arena.battle.defend"),
    lines: [
      ...game.events,
      ...lifeLines(journey, encounter),
      encounter.hasExtraTurn && phrase("arena.battle.twice"),
      "",
      ...askedLines(asked),
    ],
    rows: [
      answers,
      itemButtons(game, journey, encounter, asked),
      [PANEL, button("🏳️", phrase("arena.button.flee"), action("arena-fugir", { vez }), "danger")],
    ],
  };
}

function explanationLines({ text, alternatives, right, why }: Question, { chosen }: AnswerResult): Optional<Param>[] {
  const given = alternatives[chosen];
  return [
    shortened(text, REMINDER_LENGTH),
    given && given !== right && md`❌ ${shortened(given, REMINDER_LENGTH)}`,
    md`✅ ${stressed(right)}`,
    why && md`💬 ${worded(why)}`,
  ];
}

function endingOf(encounter: Frozen<ArenaEncounter>): Param {
  if (encounter.kind === "bonus") return phrase("arena.bonus.score", { right: encounter.right, count: QUIZ_LENGTH });
  if (encounter.life === 0) return phrase("arena.battle.lost");
  return phrase(isFinale(encounter) ? "arena.battle.champion" : "arena.battle.won", { rival: encounter.rival.name });
}

function isFinale(encounter: Frozen<ArenaEncounter>): boolean {
  return encounter.kind === "battle" && encounter.rivalLife === 0 && encounter.stage === arenaContent().stages.length;
}

export function verdictScreen(
  game: Game,
  journey: SavedJourney,
  encounter: Frozen<ArenaEncounter>,
  verdict: AnswerResult,
): Screen {
  const question = bankOf(game, encounter.kind).get(verdict.key);
  const battle = encounter.kind === "battle" ? encounter : undefined;
  const hasEnded = isOver(encounter);
  const onward = phrase(hasEnded ? "arena.button.toMap" : "arena.button.next");
  return {
    tone: verdict.isRight ? "good" : "danger",
    title: phrase(verdict.isRight ? "arena.question.right" : "arena.question.wrong"),
    lines: [
      ...(question ? explanationLines(question, verdict) : []),
      ...(battle && !hasEnded ? ["", blowLine(journey, battle, verdict.isRight), ...lifeLines(journey, battle)] : []),
      ...(hasEnded ? ["", endingOf(encounter)] : []),
      ...game.events.map((event) => (hasEnded ? md`-# ${event}` : event)),
    ],
    files: isFinale(encounter) ? music(game) : [],
    rows: [[button("▶️", onward, action("arena-seguir", { vez: arenaTurn(game) }), "primary")], [PANEL]],
  };
}
