// Players type an id or a name in either language, so each must lead to one entry.
import type { Named, Text } from "../../language.ts";
import { type Entry, fold, spellings } from "../../lookup.ts";
import { phrase } from "../../phrase.ts";
import type { WorldData } from "../../schema/world.ts";
import { GOLD_ID } from "../../vocabulary.ts";
import { allItems, seedIdOf } from "../../world.ts";
import { type Excuse, type Finding, formatPath, type Path } from "../problem.ts";
import { SECTIONS, type Section } from "../sections.ts";
import { select } from "../select.ts";

/** Sections that players choose from as one. Every other section stands by itself. */
const SHARED: Partial<Record<Section, Section>> = { places: "regions", crops: "items", bundles: "quests" };

/** Every JavaScript object has a `constructor`, so a bag would seem to hold one. */
const RESERVED_EVERYWHERE = "constructor";

const UNTYPABLE = { message: phrase("packs.world.untypableName"), suggestion: phrase("packs.fix.retype") };

interface DefinedEntry {
  readonly entry: Entry;
  readonly path: Path;
}

function* definitions(data: WorldData, section: Section): Generator<DefinedEntry> {
  const seeds = section === "crops" ? allItems({ ...data, items: {} }) : {};
  for (const [path, { name }] of select<Partial<Named>>(data, `${section}.*`)) {
    const id = String(path[1]);
    if (name) yield { entry: { id, name }, path };
    const seed = seeds[seedIdOf(id)];
    if (seed) yield { entry: { id: seedIdOf(id), name: seed.name }, path };
  }
}

function isTypable(name: Text): boolean {
  return Object.values(name).every((words) => fold(words) !== "" && !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(words));
}

function clash({ entry, path }: DefinedEntry, earlier: DefinedEntry): Finding {
  const other = formatPath(earlier.path);
  const suggestion = phrase("packs.fix.rename");
  if (entry.id === earlier.entry.id) {
    return {
      path,
      message: phrase("packs.world.sameId", { id: entry.id, other }),
      suggestion,
      related: [earlier.path],
    };
  }
  const message = phrase("packs.world.sameName", { name: entry.name, other });
  return { path: [...path, "name"], message, suggestion, related: [[...earlier.path, "name"], path, earlier.path] };
}

export function* checkNames(data: WorldData, isExcused: Excuse): Generator<Finding> {
  if (!isTypable(data.name)) yield { path: ["name"], ...UNTYPABLE };
  const taken = new Map<string, DefinedEntry>();
  for (const section of SECTIONS) {
    const group = SHARED[section] ?? section;
    let reported: Path | undefined;
    for (const definition of definitions(data, section)) {
      const { entry, path } = definition;
      if (isExcused(path)) continue;
      if (entry.id === RESERVED_EVERYWHERE || (group === "items" && entry.id === GOLD_ID)) {
        yield {
          path,
          message: phrase("packs.world.reservedId", { id: entry.id }),
          suggestion: phrase("packs.fix.otherId"),
        };
      }
      if (!isTypable(entry.name) && reported !== path) {
        reported = path;
        yield { path: [...path, "name"], ...UNTYPABLE };
      }
      const keys = spellings(entry).map((spelling) => `${group} ${spelling}`);
      const earlier = keys.map((key) => taken.get(key)).find(Boolean);
      for (const key of keys) taken.set(key, definition);
      // When a crop's name clashes, so does its seed's. Only the crop is reported.
      if (!earlier || reported === path) continue;
      reported = path;
      yield clash(definition, earlier);
    }
  }
}
