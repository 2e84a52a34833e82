// A built-in world grows with each release, and what it gains may mention an entry that a pack removed long ago.
import type { WorldData } from "../schema/world.ts";
import { seedIdOf } from "../world.ts";
import { isBuiltInTalk } from "./checks/talk.ts";
import type { Path } from "./problem.ts";
import { type FoundReference, homeOf, mentionsIn } from "./references.ts";
import { valueAt } from "./select.ts";

/** The mentions of ids that the world does not define. Built-in talk is no trouble: it just never comes up. */
export function* danglingIn(data: WorldData): Generator<FoundReference> {
  const seeds = new Set(Object.keys(data.crops).map(seedIdOf));
  for (const mention of mentionsIn(data)) {
    const { kind, id, path } = mention;
    const exists = homeOf(data, kind, id) || (kind === "item" && seeds.has(id));
    if (!exists && !isBuiltInTalk(data, path)) yield mention;
  }
}

/** A list or a bag can do without one thing. Whatever needs the missing entry goes with it. */
function lossOf({ role, id, path, owner }: FoundReference): Path {
  const isOneOfMany = typeof path.at(-1) === "number" || path.at(-1) === id;
  if (isOneOfMany && (role === "gives" || role === "mentions")) return path;
  return owner.length > 0 ? owner : path.slice(0, 1);
}

function remove(data: WorldData, paths: readonly Path[]): void {
  const holes = paths.map((path) => ({ parent: valueAt(data, path.slice(0, -1)) as object, key: path.at(-1) ?? "" }));
  for (const { parent, key } of holes) Reflect.deleteProperty(parent, key);
  // Lists close up last, so that no position shifts before it is deleted. `filter` skips a list's holes.
  for (const { parent } of holes)
    if (Array.isArray(parent)) parent.splice(0, parent.length, ...parent.filter(() => true));
}

/** Takes out what depends on a missing entry, and then what depended on that. */
export function dropOrphans(data: WorldData, mayDrop: (loss: Path, mention: FoundReference) => boolean): void {
  for (;;) {
    const losses = [...danglingIn(data)].filter((mention) => mayDrop(lossOf(mention), mention)).map(lossOf);
    if (losses.length === 0) return;
    remove(data, losses);
  }
}
