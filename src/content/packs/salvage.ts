import type { z } from "zod";
import { builtInWorlds } from "../built-in.ts";
import type { RawPack } from "../overlay.ts";
import { type WorldData, worldSchema } from "../schema/world.ts";
import type { Path } from "./problem.ts";
import { holdsEntries } from "./sections.ts";
import { entriesOf } from "./select.ts";

/** The part of a faulty world that has the right shape, so that it can be checked in the same go. */
export interface Salvage {
  readonly data: WorldData;
  /** The ids of entries that were left out, which others may still refer to. */
  readonly dropped: ReadonlySet<string>;
  /** False inside a field that was filled in only to make the world whole. */
  isOwn(path: Path): boolean;
}

export function salvage(raw: RawPack, issues: readonly z.core.$ZodIssue[]): Salvage | undefined {
  const faulty = new Map<unknown, Set<unknown>>();
  for (const { path } of issues) faulty.set(path[0], (faulty.get(path[0]) ?? new Set()).add(path[1]));

  const filler: RawPack = builtInWorlds().require("campo").data;
  const dropped = new Set<string>();
  const fields = Object.keys(worldSchema.shape).map((field) => {
    const ids = faulty.get(field);
    if (!ids) return [field, raw[field]];
    if (!holdsEntries([field])) return [field, filler[field]];
    // With a whole section unreadable, every reference into it would be a false alarm.
    if (ids.has(undefined)) return [field, null];
    for (const id of ids) dropped.add(String(id));
    return [field, Object.fromEntries(entriesOf(raw[field]).filter(([id]) => !ids.has(id)))];
  });

  const { data } = worldSchema.safeParse(Object.fromEntries(fields));
  return data && { data, dropped, isOwn: (path) => !faulty.has(path[0]) || holdsEntries(path.slice(0, 1)) };
}
