// Plays whole adventures through the real rules, to see that care wins, carelessness loses and every attribute counts.
import { type HeroClass, realm } from "../../src/content/adventure/realm.ts";
import { ATTRIBUTES, type Attribute } from "../../src/content/adventure/schema.ts";
import { drink, fleeBattle, useSkill } from "../../src/services/adventure/battle.ts";
import { challengeBoss, seekBattle } from "../../src/services/adventure/encounters.ts";
import { type PastHero, pastHeroes } from "../../src/services/adventure/hall.ts";
import { createHero, spendPoint, train } from "../../src/services/adventure/hero.ts";
import { moveCamp } from "../../src/services/adventure/regions.ts";
import { heroOf } from "../../src/services/adventure/state.ts";
import { choose } from "../../src/services/adventure/story.ts";
import { buyGear, buyPotion, rest } from "../../src/services/adventure/supplies.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { CAREFUL, CARELESS, nextStep, type Step, type Strategy } from "./adventure-strategies.ts";
import { blunt } from "./adventure-tactics.ts";
import { SimulatedPlayer } from "./player.ts";

const CAREFUL_WINS = { least: 60, most: 90 };
const TURNS = { least: 150, most: 400 };
const CARELESS_WINS_UNDER = 20;
/** The percentage points of wins that it must cost to ignore skill effects, or to leave an attribute's points unspent. */
const LEAST_WORTH = 5;
const MAX_STEPS = 5000;

const RULES: Record<Step["move"], (game: Game, id: string) => unknown> = {
  skill: (game, id) => useSkill(game, realm().skills.require(id)),
  drink: (game, id) => drink(game, realm().potions.require(id)),
  flee: fleeBattle,
  point: (game, id) => spendPoint(game, id as Attribute),
  train: (game, id) => train(game, realm().skills.require(id)),
  choose,
  gear: (game, id) => buyGear(game, realm().gear.require(id)),
  potion: (game, id) => buyPotion(game, realm().potions.require(id)),
  travel: (game, id) => moveCamp(game, realm().regions.require(id)),
  rest,
  seek: seekBattle,
  boss: challengeBoss,
};

/** One hero's whole life. */
export function playAdventure(seed: number, heroClass: HeroClass, strategy: Strategy): PastHero {
  const player = new SimulatedPlayer(seed);
  player.try((game) => createHero(game, heroClass, "Sim"));
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const hero = heroOf(player.game);
    if (!hero) return pastHeroes(player.game)[0] as PastHero;
    const { move, id = "" } = nextStep(hero, strategy);
    if (!player.try((game) => RULES[move](game, id))) throw new Error(`Seed ${seed}: "${move} ${id}" was refused`);
  }
  throw new Error(`Seed ${seed}: the adventure did not end in ${MAX_STEPS} steps`);
}

function playAll(runs: number, classes: readonly HeroClass[], strategy: Strategy): PastHero[] {
  return classes.flatMap((heroClass) =>
    Array.from({ length: runs }, (_, run) => playAdventure(run + 1, heroClass, strategy)),
  );
}

function winRate(heroes: readonly PastHero[]): number {
  return Math.round((100 * heroes.filter(({ fate }) => fate === "won").length) / heroes.length);
}

/** A line of the report, and whether it meets its target. */
type Finding = readonly [line: string, met: boolean];

function classFindings(runs: number, heroClass: HeroClass, careful: readonly PastHero[]): Finding[] {
  const name = heroClass.name.en;
  const wins = winRate(careful);
  const turns = careful.flatMap((hero) => (hero.fate === "won" ? hero.turns : [])).sort((a, b) => a - b);
  const [fewest = 0, median = 0, most = 0] = [turns[0], turns[turns.length >> 1], turns.at(-1)];
  const careless = winRate(playAll(runs, [heroClass], CARELESS));
  const blind = winRate(playAll(runs, [heroClass], { ...CAREFUL, tactics: blunt }));
  return [
    [
      `${name}, careful: finishes ${wins}% (target ${CAREFUL_WINS.least} to ${CAREFUL_WINS.most})`,
      wins >= CAREFUL_WINS.least && wins <= CAREFUL_WINS.most,
    ],
    [
      `${name}, careful: ${fewest} to ${most} battle turns, median ${median} (target ${TURNS.least} to ${TURNS.most})`,
      fewest >= TURNS.least && most <= TURNS.most,
    ],
    [`${name}, careless: finishes ${careless}% (target under ${CARELESS_WINS_UNDER})`, careless < CARELESS_WINS_UNDER],
    [
      `${name}, careful but blind to effects: finishes ${blind}% (target ${wins - LEAST_WORTH} or less)`,
      blind <= wins - LEAST_WORTH,
    ],
  ];
}

function winsWith(runs: number, build: Strategy["build"]): number {
  return winRate(playAll(runs, realm().classes.all, { ...CAREFUL, build }));
}

/** Shown beside the findings, with no target. */
export function pointsMoved(runs: number): string[] {
  return ATTRIBUTES.map((attribute) => {
    const build = ATTRIBUTES.filter((each) => each !== attribute);
    return `No points in ${attribute}: finishes ${winsWith(runs, build)}% with them in the other three`;
  });
}

function attributeFinding(runs: number, attribute: Attribute, evenWins: number): Finding {
  const build = ATTRIBUTES.map((each) => (each === attribute ? undefined : each));
  const unspent = winsWith(runs, build);
  return [
    `No points in ${attribute}: finishes ${unspent}% with them unspent (target ${evenWins - LEAST_WORTH} or less)`,
    unspent <= evenWins - LEAST_WORTH,
  ];
}

/** Plays seeds 1 to `runs` for each class and strategy. Careful play has the narrowest target, so it may be given more. */
export function simulateAdventure(runs: number, carefulRuns = runs): { lines: string[]; missed: string[] } {
  const classes = realm().classes.all;
  const careful = playAll(carefulRuns, classes, CAREFUL);
  const findings: Finding[] = [
    ...classes.flatMap((each) =>
      classFindings(
        runs,
        each,
        careful.filter(({ heroClass }) => heroClass === each.id),
      ),
    ),
    ...ATTRIBUTES.map((attribute) => attributeFinding(runs, attribute, winRate(careful))),
  ];
  return {
    lines: [
      `Adventure: ${runs} runs for each class and strategy. With points spread evenly, careful play finishes ${winRate(careful)}%.`,
      ...findings.map(([line]) => line),
    ],
    missed: findings.flatMap(([line, met]) => (met ? [] : line)),
  };
}
