// What a well-balanced world looks like, and how near a survey comes to it.
import { DAYS_PER_SEASON } from "../../../src/content/vocabulary.ts";
import type { World } from "../../../src/content/world.ts";
import { DAYS_PER_YEAR } from "../../../src/services/kernel/calendar.ts";
import { cropsWithoutMerit, widestCropLead } from "./crops.ts";
import { shareOfDuelsWon } from "./duels.ts";
import type { Strategy } from "./farmhand.ts";
import { type Evening, playCollector, type Run, TWO_YEARS } from "./play.ts";
import { FRUGAL, MIXED, PLANTER, SINGLE_GOODS, SLEEPER } from "./strategies.ts";
import { guessMove, readClue } from "./surprises.ts";
import { byDay, type Cohort, levelOf, mean, type Survey } from "./survey.ts";
import { emptyEvenings } from "./wants.ts";

const SPECIALITY: Readonly<Record<string, readonly string[]>> = { campo: ["farmer"], serra: ["miner", "fighter"] };
const WIDEST_SPREAD = 2;
const SLEEPERS_PERCENT = 1;
const LONGEST_WAIT = 3;
const TOP_LEVEL = 10;
const WIDEST_CROP_LEAD = 2;
const MOST_FROM_FOOD = 2.5;
const READERS_LEAD = 2;
const NEW_EVERY = { firstSeason: 2, later: 4 };
/** One run that gets everything is proof enough, and each takes years. */
const MOST_COLLECTORS = 2;

/** A line of the report, and whether it meets its target. */
export type Finding = readonly [line: string, met: boolean];

function figure(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

function span(days: readonly number[]): string {
  const [first, last] = [Math.min(...days), Math.max(...days)].map((day) => (day === Infinity ? "later" : day));
  return first === last ? `${first}` : `${first} to ${last}`;
}

function atYearsEnd(cohort: Cohort, measure: "profit" | "sales" | "surprises"): number {
  return mean(byDay(cohort, (evening) => evening[measure]).at(-1) ?? []);
}

function firstDay({ evenings }: Run, holds: (evening: Evening) => boolean): number {
  return evenings.findIndex(holds) + 1 || Infinity;
}

function masteryDays({ strategy, runs }: Cohort): number[] {
  return runs.map((run) => firstDay(run, (evening) => levelOf(strategy, evening) === TOP_LEVEL));
}

export function tableOf({ cohorts, shortcuts }: Survey): string[] {
  const rows = [...cohorts, ...shortcuts].map((cohort) => [
    cohort.strategy.name,
    figure(mean(byDay(cohort, ({ profit }) => profit)[DAYS_PER_SEASON - 1] ?? [])),
    figure(atYearsEnd(cohort, "profit")),
    figure(atYearsEnd(cohort, "sales")),
    cohort.strategy.trade ? span(masteryDays(cohort)) : "-",
    span(cohort.runs.map((run) => firstDay(run, ({ upgrades }) => upgrades === run.evenings.at(-1)?.upgrades))),
    surprisesADay(cohort).toFixed(1),
    cohort.strategy.finds.length > 0 ? waitsOf(cohort).join(", then ") : "-",
  ]);
  const head = [
    "strategy",
    "season's profit",
    "year's profit",
    "year's sales",
    "level 10 on",
    "last upgrade on",
    "surprises a day",
    "new every",
  ];
  return [head, ...rows].map((cells) => cells.map((cell, at) => (at ? cell.padStart(17) : cell.padEnd(10))).join(""));
}

function rivalry({ world, cohorts }: Survey, measure: "profit" | "sales"): Finding[] {
  const ranked = cohorts
    .filter(({ strategy }) => strategy.trade)
    .map((cohort) => ({ name: cohort.strategy.name, gold: atYearsEnd(cohort, measure) }))
    .sort((a, b) => b.gold - a.gold);
  const [most = 0, second = 0, least = 0] = [ranked[0]?.gold, ranked[1]?.gold, ranked.at(-1)?.gold];
  const [leader, expected] = [ranked[0]?.name ?? "", SPECIALITY[world.id] ?? []];
  return [
    [
      `By ${measure}, the specialists end within ${(most / least).toFixed(2)}× (target ${WIDEST_SPREAD}×)`,
      least > 0 && most <= least * WIDEST_SPREAD,
    ],
    [
      `By ${measure}, the ${leader} leads by ${figure(100 * (most / second - 1))}% (target: the ${expected.join(" or ")})`,
      expected.includes(leader),
    ],
  ];
}

function idleness({ cohorts }: Survey): Finding {
  const profits = (isSleeper: boolean): number[] =>
    cohorts.filter(({ strategy }) => (strategy === SLEEPER) === isSleeper).map((each) => atYearsEnd(each, "profit"));
  const asleep = Math.max(...profits(true));
  return [
    `Only sleeping brings ${figure(asleep)} gold (target under ${SLEEPERS_PERCENT}% of any other strategy)`,
    asleep * 100 < Math.min(...profits(false)) * SLEEPERS_PERCENT,
  ];
}

function novelty({ cohorts }: Survey): Finding {
  const waits = cohorts
    .flatMap(({ runs }) => runs)
    .flatMap(({ novelDays }) => novelDays.map((day, at) => (novelDays[at + 1] ?? DAYS_PER_SEASON + 1) - day));
  const longest = Math.max(...waits);
  return [
    `In the first season something unlocks at least every ${longest} days (target ${LONGEST_WAIT})`,
    longest <= LONGEST_WAIT,
  ];
}

/** The most days from one new thing to the next, among the waits that begin in a stretch of days. */
function longestWait({ runs }: Cohort, from: number, to: number): number {
  const waits = runs.flatMap(({ evenings }) => {
    const days = evenings.flatMap(({ seen }, at) => (seen > (evenings[at - 1]?.seen ?? 0) ? [at + 1] : []));
    return days.flatMap((day, at) => (day >= from && day <= to ? [(days[at + 1] ?? DAYS_PER_YEAR + 1) - day] : []));
  });
  return Math.max(...waits);
}

function waitsOf(cohort: Cohort): [firstSeason: number, later: number] {
  return [longestWait(cohort, 1, DAYS_PER_SEASON - 1), longestWait(cohort, DAYS_PER_SEASON, DAYS_PER_YEAR)];
}

function discoveries({ cohorts }: Survey): Finding[] {
  return cohorts
    .filter(({ strategy }) => strategy.followsStory)
    .map((cohort): Finding => {
      const [first, later] = waitsOf(cohort);
      return [
        `The ${cohort.strategy.name} player sees something new at least every ${first} days of the first season, then every ${later} (target ${NEW_EVERY.firstSeason}, then ${NEW_EVERY.later})`,
        first <= NEW_EVERY.firstSeason && later <= NEW_EVERY.later,
      ];
    });
}

function surprisesADay(cohort: Cohort): number {
  return atYearsEnd(cohort, "surprises") / DAYS_PER_YEAR;
}

function surprises({ cohorts }: Survey): Finding {
  const rates = cohorts.filter(({ strategy }) => strategy !== SLEEPER).map(surprisesADay);
  const [least, most] = [Math.min(...rates), Math.max(...rates)];
  return [
    `Those who work meet ${least.toFixed(1)} to ${most.toFixed(1)} surprises a day (target: 1 or 2, when rounded)`,
    Math.round(least) >= 1 && Math.round(most) <= 2,
  ];
}

function duels({ world, seeds }: Survey): Finding {
  const [reader, tapper] = [shareOfDuelsWon(world, seeds, readClue), shareOfDuelsWon(world, seeds, guessMove)];
  return [
    `Reading the clues wins ${figure(100 * reader)}% of duels, and tapping at random ${figure(100 * tapper)}% (target ${READERS_LEAD}× as many)`,
    tapper > 0 && reader >= READERS_LEAD * tapper,
  ];
}

function mastery({ cohorts }: Survey): Finding {
  const days = cohorts.filter(({ strategy }) => strategy.trade).flatMap(masteryDays);
  return [
    `Specialists reach level ${TOP_LEVEL} on day ${span(days)} (target after day ${DAYS_PER_SEASON})`,
    Math.min(...days) > DAYS_PER_SEASON,
  ];
}

function stories({ cohorts }: Survey): Finding[] {
  return cohorts
    .filter(({ strategy }) => strategy.followsStory)
    .map(({ strategy, runs }): Finding => {
      const days = runs.map(({ storyDay }) => storyDay);
      return [
        `The ${strategy.name} player ends the story on day ${span(days)} (target ${TWO_YEARS})`,
        Math.max(...days) <= TWO_YEARS,
      ];
    });
}

function usesOfGold({ world, cohorts }: Survey): Finding {
  const price = world.upgrades.all
    .filter(({ building }) => building !== "avenue")
    .reduce((total, { gold }) => total + gold, 0);
  const runs = cohorts.flatMap(({ strategy, runs }) => (strategy === MIXED ? runs : []));
  const days = runs.map((run) => firstDay(run, ({ profit }) => profit >= price));
  return [
    `The upgrades, less the avenue, cost ${figure(price)}, and the day by which the mixed player has made that is ${span(days)} (target after day ${DAYS_PER_YEAR / 2})`,
    Math.min(...days) > DAYS_PER_YEAR / 2,
  ];
}

export function crops(world: World): Finding[] {
  const { crop, season, lead } = widestCropLead(world);
  const idle = cropsWithoutMerit(world).map(({ id }) => id);
  return [
    [
      `The best crop earns at most ${lead.toFixed(2)}× its season's median: ${crop.id} in ${season} (target ${WIDEST_CROP_LEAD}×)`,
      lead <= WIDEST_CROP_LEAD,
    ],
    [`Crops that are nobody's best choice: ${idle.join(", ") || "none"}`, idle.length === 0],
  ];
}

function shortcuts(survey: Survey): Finding[] {
  const all = [...survey.cohorts, ...survey.shortcuts];
  const bestOf = (strategies: readonly Strategy[]): number =>
    Math.max(...all.filter(({ strategy }) => strategies.includes(strategy)).map((each) => atYearsEnd(each, "profit")));
  const mixed = bestOf([MIXED]);
  const [food, single, planter] = [mixed / bestOf([FRUGAL]), bestOf(SINGLE_GOODS) / mixed, bestOf([PLANTER]) / mixed];
  return [
    [`Food multiplies a year's profit by ${food.toFixed(2)} (target ${MOST_FROM_FOOD})`, food <= MOST_FROM_FOOD],
    [`The best single good earns ${figure(100 * single)}% of the mixed profit (target under a half)`, single < 1 / 2],
    [`Planting, sleeping and selling earns ${figure(100 * planter)}% of it (target under a third)`, planter < 1 / 3],
  ];
}

function reach({ world, seeds }: Survey): Finding {
  const runs = seeds.slice(0, MOST_COLLECTORS).map((seed) => playCollector(seed, world.id));
  const unreached = [...new Set(runs.flatMap((run) => run.unreached))];
  return unreached.length > 0
    ? [`A collector did not reach: ${unreached.join(", ")}`, false]
    : [
        `A collector has every item, recipe and quest, and 100% of the valley, by day ${span(runs.map(({ days }) => days))}`,
        true,
      ];
}

function wants({ world, seeds }: Survey): Finding {
  const days = seeds.flatMap((seed) => emptyEvenings(seed, world.id));
  return days.length > 0
    ? [`A mixed player has nothing unowned within ten days' profit on ${days.length} days, from ${span(days)}`, false]
    : ["Through three years, a mixed player always has something unowned within ten days' profit", true];
}

export function findingsOf(survey: Survey): Finding[] {
  return [
    ...rivalry(survey, "profit"),
    ...rivalry(survey, "sales"),
    idleness(survey),
    novelty(survey),
    ...discoveries(survey),
    surprises(survey),
    duels(survey),
    mastery(survey),
    ...stories(survey),
    usesOfGold(survey),
    wants(survey),
    ...crops(survey.world),
    ...shortcuts(survey),
    reach(survey),
  ];
}
