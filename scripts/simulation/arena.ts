// Arena journeys, played through the real rules by trainers who know a set share of the answers and use no items.
import { CREATURE_TYPES, type CreatureType } from "../../src/content/arena/built-in.ts";
import type { Difficulty } from "../../src/content/arena/question.ts";
import { openQuestion } from "../../src/services/arena/decks.ts";
import { answer, enter, proceed } from "../../src/services/arena/encounters.ts";
import { isChampion, startJourney } from "../../src/services/arena/journeys.ts";
import { walk } from "../../src/services/arena/map.ts";
import { routeOnward } from "../../src/services/arena/route.ts";
import { activeJourney, type SavedJourney } from "../../src/services/arena/state.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { chance, derivedDice } from "../../src/services/kernel/random.ts";
import { SimulatedPlayer } from "./player.ts";

/** A trainer gives up after this many losses. */
const PATIENCE = 20;
const STUDIED = 80;
const GUESSING = 25;
const EARLY_STAGES = [1, 2, 3];
const LATE_STAGES = [7, 8, 9];

interface Trainer {
  readonly type: CreatureType;
  readonly difficulty: Difficulty;
  readonly percentRight: number;
}

interface Run {
  readonly journey: SavedJourney;
  readonly battles: readonly { readonly stage: number; readonly isWon: boolean }[];
}

/** In percent, but for the mean number of answers. A share of no battles is NaN. */
interface Summary extends Trainer {
  readonly campaigns: number;
  readonly early: number;
  readonly late: number;
  readonly answers: number;
}

function nextMove(game: Game, journey: SavedJourney, knows: () => boolean): void {
  const asked = openQuestion(game, "battle");
  if (journey.encounter?.verdict) proceed(game);
  else if (journey.encounter && asked) {
    const isRight = knows();
    answer(
      game,
      asked.alternatives.findIndex((each) => (each === asked.question.right) === isRight),
    );
  } else {
    const route = routeOnward(journey);
    for (const direction of route) walk(game, direction);
    if (route.length === 0) enter(game);
  }
}

function simulateJourney(seed: number, { type, difficulty, percentRight }: Trainer): Run {
  const player = new SimulatedPlayer(seed);
  const dice = derivedDice(seed, "knowledge", 0);
  const battles: Run["battles"][number][] = [];
  player.try((game) => startJourney(game, { gender: "neutro", difficulty, type }));
  for (let journey = activeJourney(player.game); journey; journey = activeJourney(player.game)) {
    const { encounter, tally } = journey;
    if (encounter?.kind === "battle" && tally.wins + tally.losses > battles.length)
      battles.push({ stage: encounter.stage, isWon: encounter.life > 0 });
    if (isChampion(journey) || tally.losses >= PATIENCE) return { journey, battles };
    const current = journey;
    if (!player.try((game) => nextMove(game, current, () => chance(dice, percentRight)))) break;
  }
  throw new Error(`The arena refused a move of the journey with seed ${seed}`);
}

function summarise(trainer: Trainer, runs: number): Summary {
  const played = Array.from({ length: runs }, (_, seed) => simulateJourney(seed + 1, trainer));
  const wonOf = (stages: readonly number[]): number => {
    const fought = played.flatMap(({ battles }) => battles).filter(({ stage }) => stages.includes(stage));
    return (100 * fought.filter(({ isWon }) => isWon).length) / fought.length;
  };
  return {
    ...trainer,
    campaigns: (100 * played.filter(({ journey }) => isChampion(journey)).length) / runs,
    early: wonOf(EARLY_STAGES),
    late: wonOf(LATE_STAGES),
    answers: played.reduce((sum, { journey }) => sum + journey.tally.answers, 0) / runs,
  };
}

function reportLine({ difficulty, percentRight, type, campaigns, early, late, answers }: Summary): string {
  const percent = (value: number): string => (Number.isNaN(value) ? "-" : `${value.toFixed(1)}%`).padStart(6);
  const who = `${difficulty}, ${percentRight}% right, ${type}`.padEnd(36);
  return `${who} campaigns won ${percent(campaigns)}, early battles ${percent(early)}, late battles ${percent(late)}, ${answers.toFixed(0)} answers`;
}

/** `runs` journeys for each line of the report. */
export function simulateArena(runs: number): { lines: string[]; missed: string[] } {
  const bothTypes = (difficulty: Difficulty, percentRight: number): Summary[] =>
    CREATURE_TYPES.map((type) => summarise({ type, difficulty, percentRight }, runs));
  const [studied, guessing] = [bothTypes("medio", STUDIED), bothTypes("medio", GUESSING)];
  const [agilista, tradicionalista] = studied as [Summary, Summary];
  const targets = {
    "the Agilista is ahead in the early stages": agilista.early > tradicionalista.early,
    "the Tradicionalista is ahead in the late stages": tradicionalista.late > agilista.late,
    "on medium, 80% right answers wins at least 95% of campaigns": studied.every(({ campaigns }) => campaigns >= 95),
    "on medium, guessing wins at most 1% of campaigns": guessing.every(({ campaigns }) => campaigns <= 1),
  };
  return {
    lines: [...studied, ...guessing, ...bothTypes("facil", 60), ...bothTypes("dificil", STUDIED)].map(reportLine),
    missed: Object.entries(targets).flatMap(([target, isMet]) => (isMet ? [] : [`Arena: ${target}`])),
  };
}
