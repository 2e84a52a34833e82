import { fold, nearest, spellings } from "../../lookup.ts";
import { type Phrase, phrase } from "../../phrase.ts";
import { HOMES, type Kind } from "../../schema/references.ts";
import type { WorldData } from "../../schema/world.ts";
import { seedIdOf } from "../../world.ts";
import { danglingIn } from "../orphans.ts";
import { type Finding, nearestWord } from "../problem.ts";

/** Built-in ids are Portuguese, so people write a name instead, as "axe" for `machado`, or "village" for `vale`. */
function suggest(data: WorldData, kind: Kind, written: string, seeds: ReadonlySet<string>): Phrase {
  const entries = HOMES[kind].flatMap((section) =>
    Object.entries<WorldData[typeof section][string]>(data[section]).map(([id, entry]) => ({ ...entry, id })),
  );
  const ids = [...entries.map(({ id }) => id), ...(kind === "item" ? seeds : [])];
  const wanted = fold(written);
  const word =
    entries.find((entry) => spellings(entry).includes(wanted))?.id ??
    entries.find((entry) => "terrain" in entry && entry.terrain === wanted)?.id ??
    entries.find((entry) => "region" in entry && entry.kind === wanted)?.id ??
    nearestWord(written, ids) ??
    nearest(written, entries, spellings)?.id;
  return word ? phrase("packs.fix.didYouMean", { word }) : phrase("packs.fix.define", { section: HOMES[kind][0] });
}

export function* checkReferences(data: WorldData, dropped: ReadonlySet<string>): Generator<Finding> {
  const excused = new Set([...dropped].flatMap((id) => [id, seedIdOf(id)]));
  const seeds = new Set(Object.keys(data.crops).map(seedIdOf));
  for (const { kind, id, path } of danglingIn(data)) {
    if (excused.has(id)) continue;
    yield {
      path,
      message: phrase(`packs.unknown.${kind}`, { id }),
      suggestion: suggest(data, kind, id, seeds),
      related: HOMES[kind].map((section) => [section, id]),
    };
  }
}
