import type { Entry } from "./lookup.ts";
import type { Condition } from "./schema/fields.ts";
import type { Skill } from "./vocabulary.ts";
import { perWorld, type World } from "./world.ts";

export interface Gated {
  readonly entry: Entry;
  readonly when: Condition;
}

function listGated(world: World): Gated[] {
  const listed = (section: Readonly<Record<string, { when: Condition }>>, from: World["items" | "monsters"]): Gated[] =>
    Object.entries(section).map(([id, { when }]) => ({ entry: from.require(id), when }));
  return [
    ...world.sites.all.flatMap((site) => listed(site.finds, world.items)),
    ...world.places.all.flatMap((place) => [
      ...listed(place.stock, world.items),
      ...listed(place.monsters, world.monsters),
    ]),
    ...[...world.recipes.all, ...world.upgrades.all, ...world.animals.all].map((entry) => ({
      entry,
      when: entry.when,
    })),
    ...world.professions.all.map((entry) => ({ entry, when: { skills: { [entry.skill]: entry.level } } })),
  ];
}

/** Everything in a world that a condition can hold back. */
export const gatedEntries = perWorld(listGated);

const gatedByDay = perWorld((world) => gatedEntries(world).filter(({ when }) => when.day !== undefined));

const MAX_NAMED = 8;

/** Each entry once, up to a number that fits in a sentence. */
function namesOf(opened: readonly Gated[]): Entry[] {
  return [...new Map(opened.map(({ entry }) => [entry.id, entry])).values()].slice(0, MAX_NAMED);
}

export function unlockedOnDay(world: World, day: number): Gated[] {
  return gatedByDay(world)
    .filter(({ when }) => when.day === day)
    .slice(0, MAX_NAMED);
}

/** What finishing a quest or a bundle opens. */
export function unlockedBy(world: World, questId: string): Entry[] {
  return namesOf(gatedEntries(world).filter(({ when }) => when.quest === questId));
}

/** What a level opens. */
export function unlockedAt(world: World, skill: Skill, level: number): Entry[] {
  return namesOf(gatedEntries(world).filter(({ when }) => when.skills?.[skill] === level));
}
