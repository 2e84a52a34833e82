import { isDeepStrictEqual } from "node:util";
import { builtInWorlds } from "../built-in.ts";
import type { Entry } from "../lookup.ts";
import { type Phrase, phrase } from "../phrase.ts";
import { type WorldData, worldSchema } from "../schema/world.ts";
import type { World } from "../world.ts";
import { holdsEntries, SECTIONS, type Section } from "./sections.ts";

export interface SectionChanges {
  readonly section: Section;
  readonly title: Phrase;
  readonly added: readonly Entry[];
  readonly changed: readonly Entry[];
  readonly removed: readonly Entry[];
}

/** Both lists are empty when nothing changes. */
export interface Changes {
  /** The built-in world that a new one is compared with. */
  readonly base?: World | undefined;
  /** The built-in world that an uploaded pack takes the place of. */
  readonly overwrites?: World | undefined;
  /** The world's own fields that differ, as a pack names them: `name`, `kit`, `climate`… None for a new world. */
  readonly fields: readonly string[];
  /** Only the sections in which something differs. */
  readonly sections: readonly SectionChanges[];
}

/** Leaves out a crop's two items, so that it is shown once, as the crop. */
function writtenIn(world: World, section: Section): Entry[] {
  return world[section].all.filter(({ id }) => Object.hasOwn(world.data[section], id));
}

function compare(section: Section, before: World | undefined, after: World): SectionChanges {
  const now = writtenIn(after, section);
  const existed = ({ id }: Entry): boolean => before?.[section].offers(id) ?? false;
  const differs = ({ id }: Entry): boolean => !isDeepStrictEqual(before?.data[section][id], after.data[section][id]);
  return {
    section,
    title: phrase(`packs.section.${section}`),
    added: now.filter((entry) => !existed(entry)),
    changed: now.filter(existed).filter(differs),
    removed: before ? writtenIn(before, section).filter(({ id }) => !after[section].offers(id)) : [],
  };
}

export function describeChanges(before: World | undefined, after: World): Changes {
  const fields = (Object.keys(worldSchema.shape) as (keyof WorldData)[]).filter(
    (field) => before && !holdsEntries([field]) && !isDeepStrictEqual(before.data[field], after.data[field]),
  );
  const sections = SECTIONS.map((section) => compare(section, before, after));
  return {
    fields,
    sections: sections.filter(({ added, changed, removed }) => added.length + changed.length + removed.length > 0),
  };
}

function sizeOf({ sections }: Changes): number {
  return sections.flatMap(({ added, changed, removed }) => [...added, ...changed, ...removed]).length;
}

/** A new world is told in the shortest way, so that what it inherits does not bury what its author wrote. */
export function describeInstall(current: World | undefined, world: World): Changes {
  const changes = describeChanges(current, world);
  if (current) return { ...changes, overwrites: builtInWorlds().get(world.id) };
  return builtInWorlds()
    .all.map((base): Changes => ({ base, fields: [], sections: describeChanges(base, world).sections }))
    .reduce((shortest, other) => (sizeOf(other) < sizeOf(shortest) ? other : shortest), changes);
}
