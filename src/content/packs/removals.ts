// The entries that a pack removes, with `null`, from the world that it extends.
import type { RawPack } from "../overlay.ts";
import { phrase } from "../phrase.ts";
import { didYouMean, excerpt, type Finding, type Path } from "./problem.ts";
import { holdsEntries } from "./sections.ts";
import { entriesOf, valueAt } from "./select.ts";

function* removals(changes: unknown, path: Path = []): Generator<Path> {
  for (const [key, change] of entriesOf(changes)) {
    if (change !== null) yield* removals(change, [...path, key]);
    else if (holdsEntries(path)) yield [...path, key];
  }
}

/** A misspelt removal would otherwise remove nothing, and say nothing. */
export function* idleRemovals(pack: RawPack, base: RawPack): Generator<Finding> {
  for (const path of removals(pack)) {
    if (valueAt(base, path) !== undefined) continue;
    const id = excerpt(String(path.at(-1)));
    const known = entriesOf(valueAt(base, path.slice(0, -1))).map(([other]) => String(other));
    yield { path, message: phrase("packs.world.nothingToRemove", { id }), suggestion: didYouMean(id, known) };
  }
}

/** An entry whose only source was removed is not in the file, but that removal is. */
export function blameRemovals(pack: RawPack, findings: readonly Finding[]): Finding[] {
  const byId = new Map(Array.from(removals(pack), (path) => [path.at(-1), path]));
  return findings.map((finding) => {
    const removal = byId.get(finding.path.at(-1));
    return removal ? { ...finding, related: [...(finding.related ?? []), removal] } : finding;
  });
}
