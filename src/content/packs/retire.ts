// What an update removes from a world is kept for as long as a player may hold it.
import { groupBy } from "../group-by.ts";
import { type Retired, seedIdOf, type World } from "../world.ts";
import { mentionsIn } from "./references.ts";
import { HELD_SECTIONS, type Section } from "./sections.ts";

type EntriesOf = (section: Section) => [id: string, entry: unknown][];

function bySection(entriesOf: EntriesOf): Retired {
  const sections = HELD_SECTIONS.map((section) => [section, Object.fromEntries(entriesOf(section))] as const);
  return Object.fromEntries(sections.filter(([, entries]) => Object.keys(entries).length > 0));
}

/** Adds what held entries mention, such as an animal's produce, and what that mentions in turn. */
function withMentioned(retired: Retired, held: ReadonlySet<string>): Set<string> {
  const mentionsBy = groupBy(mentionsIn(retired), ({ path }) => path[1]);
  const wanted = new Set(held);
  // A set's loop also visits what is added during it.
  for (const id of wanted) for (const mention of mentionsBy.get(id) ?? []) wanted.add(mention.id);
  return wanted;
}

/** What was retired before this update and must stay so, given the ids that saves hold. */
export function stillRetired({ retired }: World, next: World, held: ReadonlySet<string>): Retired {
  const wanted = withMentioned(retired, held);
  const isWanted = (id: string): boolean => wanted.has(id) || wanted.has(seedIdOf(id));
  return bySection((section) =>
    Object.entries(retired[section] ?? {}).filter(([id]) => isWanted(id) && !next[section].offers(id)),
  );
}

/** Adds all that this update removes, held or not: players can still get it until the update is confirmed. */
export function retire(previous: World, next: World, earlier: Retired): Retired {
  return bySection((section) =>
    Object.entries({ ...earlier[section], ...previous.data[section] }).filter(([id]) => !next[section].offers(id)),
  );
}
