// The entries that a pack removes, with `null`, from the world that it extends.
import type { z } from "zod";
import type { RawPack } from "../overlay.ts";
import { phrase } from "../phrase.ts";
import { didYouMean, excerpt, type Finding, type Path } from "./problem.ts";
import { keysAt } from "./schema-walk.ts";
import { holdsEntries } from "./sections.ts";
import { entriesOf, valueAt } from "./select.ts";

function* nulls(changes: unknown, path: Path = []): Generator<Path> {
  for (const [key, change] of entriesOf(changes)) {
    if (change !== null) yield* nulls(change, [...path, key]);
    else yield [...path, key];
  }
}

const isEntry = (path: Path): boolean => holdsEntries(path.slice(0, -1));

export const hasRemovals = (pack: RawPack): boolean => [...nulls(pack)].some(isEntry);

/** A misspelt removal would otherwise remove nothing, and say nothing. */
export function* idleRemovals(pack: RawPack, base: RawPack, schema: z.ZodType): Generator<Finding> {
  for (const path of nulls(pack)) {
    if (valueAt(base, path) !== undefined) continue;
    // A field may be null where the world does without it already, but it must be a field.
    const fields = keysAt(schema, path.slice(0, -1));
    if (!isEntry(path) && (fields.length === 0 || fields.includes(String(path.at(-1))))) continue;
    const id = excerpt(String(path.at(-1)));
    const known = [...fields, ...entriesOf(valueAt(base, path.slice(0, -1))).map(([other]) => String(other))];
    yield { path, message: phrase("packs.world.nothingToRemove", { id }), suggestion: didYouMean(id, known) };
  }
}

/** An entry whose only source was removed is not in the file, but that removal is. */
export function blameRemovals(pack: RawPack, findings: readonly Finding[]): Finding[] {
  const byId = new Map([...nulls(pack)].filter(isEntry).map((path) => [path.at(-1), path]));
  return findings.map((finding) => {
    const removal = byId.get(finding.path.at(-1));
    return removal ? { ...finding, related: [...(finding.related ?? []), removal] } : finding;
  });
}
