import type { Entry } from "../../content/lookup.ts";
import { memoized } from "../../content/memo.ts";
import { type Phrase, phrase } from "../../content/phrase.ts";
import type { Condition, CountedDeed } from "../../content/schema/fields.ts";
import { SKILLS, type Skill } from "../../content/vocabulary.ts";
import type { Site } from "../../content/world.ts";
import { seasonNames, seasonOf } from "./calendar.ts";
import { choicesWith } from "./choices.ts";
import { formatMinute, hourOf, LAST_HOUR_TO_WAIT_FOR } from "./clock.ts";
import { totalOf } from "./deeds.ts";
import { floorIn } from "./depth.ts";
import { heartsWith } from "./friendship.ts";
import type { Game } from "./game.ts";
import { hasFinishedQuest, questName } from "./journal.ts";
import { ownsUpgrade } from "./perks.ts";
import { Refusal } from "./refusal.ts";
import { levelIn } from "./skills.ts";
import { glance } from "./unreadable.ts";
import { weatherOn } from "./weather.ts";

interface Clause<Value> {
  /** Progress, which stays once made, as against a season or an hour, which come and go. */
  readonly lasting: boolean;
  holds(game: Game, value: Value, site?: Site): boolean;
  describe(game: Game, value: Value): Phrase[];
}

interface AskedClause {
  readonly clause: Clause<unknown>;
  readonly value: unknown;
}

type Clauses = { readonly [Field in keyof Condition]-?: Clause<NonNullable<Condition[Field]>> };

const CLAUSES: Clauses = {
  seasons: {
    lasting: false,
    holds: ({ save }, seasons) => seasons.includes(seasonOf(save.day)),
    describe: (_, seasons) => [phrase("needs.seasons", { seasons: seasonNames(seasons) })],
  },
  weather: {
    lasting: false,
    holds: (game, weathers) => weathers.includes(weatherOn(game)),
    describe: (_, weathers) => [phrase("needs.weather", { weathers: weathers.map((id) => phrase(`weather.${id}`)) })],
  },
  hours: {
    lasting: false,
    holds: ({ save }, [from, until]) => hourOf(save) >= from && Math.min(hourOf(save), 25) < until,
    describe: (_, [from, until]) => [
      phrase("needs.hours", { from: formatMinute(from * 60), until: formatMinute(until * 60) }),
    ],
  },
  day: {
    lasting: true,
    holds: ({ save }, day) => save.day >= day,
    describe: (_, day) => [phrase("needs.day", { day })],
  },
  skills: {
    lasting: true,
    holds: (game, levels) => SKILLS.every((skill) => !levels[skill] || levelIn(game, skill) >= levels[skill]),
    describe: (_, levels) =>
      Object.entries(levels).map(([skill, level]) =>
        phrase("needs.skill", { skill: phrase(`skill.${skill as Skill}`), level }),
      ),
  },
  floor: {
    lasting: true,
    holds: (game, floor, site) => floorIn(game, site) >= floor,
    describe: (_, floor) => [phrase("needs.floor", { floor })],
  },
  upgrade: {
    lasting: true,
    holds: ownsUpgrade,
    describe: ({ world }, id) => [phrase("needs.upgrade", { upgrade: world.upgrades.require(id) })],
  },
  quest: {
    lasting: true,
    holds: hasFinishedQuest,
    describe: (game, id) => [phrase("needs.quest", { quest: questName(game, id) })],
  },
  hearts: {
    lasting: true,
    holds: (game, hearts) => Object.entries(hearts).every(([id, least]) => heartsWith(game, id) >= least),
    describe: ({ world }, hearts) =>
      Object.entries(hearts).map(([id, count]) =>
        phrase("needs.hearts", { villager: world.villagers.require(id), count }),
      ),
  },
  deeds: {
    lasting: true,
    holds: (game, counts) =>
      Object.entries(counts).every(([deed, least]) => totalOf(game, deed as CountedDeed) >= least),
    describe: (_, counts) => Object.entries(counts).map(([deed, count]) => phrase("needs.deeds", { deed, count })),
  },
  chose: {
    lasting: true,
    holds: (game, answers) =>
      Object.entries(answers).every(([id, answer]) => Object.values(choicesWith(game, id)).includes(answer)),
    describe: ({ world }, answers) =>
      Object.keys(answers).map((id) => phrase("needs.chose", { villager: world.villagers.require(id) })),
  },
  before: {
    lasting: true,
    holds: (game, { quest, upgrade }) =>
      !(quest && hasFinishedQuest(game, quest)) && !(upgrade && ownsUpgrade(game, upgrade)),
    describe: (game, { quest, upgrade }) =>
      [quest && questName(game, quest), upgrade && game.world.upgrades.require(upgrade)].flatMap((thing) =>
        thing ? phrase("needs.before", { thing }) : [],
      ),
  },
};

/** A panel or a night asks about hundreds of conditions, and a world's never change. */
const clausesOf = memoized((when: Condition): readonly AskedClause[] =>
  Object.entries(when).map(([field, value]) => ({ clause: CLAUSES[field as keyof Condition], value })),
);
const lastingClausesOf = memoized((when: Condition) => clausesOf(when).filter(({ clause }) => clause.lasting));

function allHold(game: Game, asked: readonly AskedClause[], site: Site | undefined): boolean {
  if (asked.length === 0) return true;
  return glance(game, (seen) => asked.every(({ clause, value }) => clause.holds(seen, value, site)));
}

/** `site` is the cave whose floor counts; without it, the deepest one reached anywhere does. */
export function meets(game: Game, when: Condition, site?: Site): boolean {
  return allHold(game, clausesOf(when), site);
}

/** Whether only the season, weather or hour could stand in the way. */
export function hasUnlocked(game: Game, when: Condition, site?: Site): boolean {
  return allHold(game, lastingClausesOf(when), site);
}

/** Whether it asks for more than a season, a weather or an hour. */
export function isAboutProgress(when: Condition): boolean {
  return lastingClausesOf(when).length > 0;
}

export function describeCondition(game: Game, when: Condition): Phrase[] {
  return clausesOf(when).flatMap(({ clause, value }) => clause.describe(game, value));
}

export function describeUnmet(game: Game, when: Condition, site?: Site): Phrase[] {
  return clausesOf(when).flatMap(({ clause, value }) =>
    clause.holds(game, value, site) ? [] : clause.describe(game, value),
  );
}

/** The hour to wait for, if only the hour stands in the way and it is still to come today. */
export function hourToWaitFor(game: Game, when: Condition, site?: Site): number | undefined {
  if (!when.hours) return undefined;
  const hour = Math.min(when.hours[0], LAST_HOUR_TO_WAIT_FOR);
  const others = clausesOf(when).filter(({ clause }) => clause !== CLAUSES.hours);
  return hour > hourOf(game.save) && allHold(game, others, site) ? hour : undefined;
}

/** A condition that does not hold, with the hour at which waiting would make it. */
export class NotYet extends Refusal {
  constructor(
    reason: Phrase,
    readonly hour: number | undefined,
  ) {
    super(reason);
  }
}

export function requireMet(game: Game, thing: Entry, when: Condition, site?: Site): void {
  if (meets(game, when, site)) return;
  const reason = phrase("refusal.notYet", { thing, needs: describeUnmet(game, when, site) });
  throw new NotYet(reason, hourToWaitFor(game, when, site));
}
