// A server's world is stored as the pack's source, the same as JSON, and what earlier versions left behind.
import { parse } from "yaml";
import { builtInWorlds } from "../built-in.ts";
import { worldSchema } from "../schema/world.ts";
import { indexWorld, type Retired, type World } from "../world.ts";
import { dropOrphans } from "./orphans.ts";
import { hasRemovals } from "./removals.ts";
import { type BuiltInId, baseIdOf, headerSchema, resolvePack } from "./resolve.ts";
import { HELD_SECTIONS } from "./sections.ts";
import { YAML_OPTIONS } from "./yaml-syntax.ts";

const retiredSchema = worldSchema.pick(
  Object.fromEntries(HELD_SECTIONS.map((section) => [section, true])) as Record<keyof Retired, true>,
);

/** An accepted pack as JSON. A whole world in YAML takes long enough to read that every player would notice. */
export function parsePack(source: string): string {
  return JSON.stringify(parse(source, YAML_OPTIONS));
}

interface Stored {
  readonly parsed?: string | null;
  readonly retired?: string | null;
}

/**
 * Opens a pack that was accepted earlier. No limit or check applies, so that a stricter release still opens it.
 * Each step takes tens of milliseconds for a large pack, so the running bot lets other work in between them.
 */
export function* stepsToOpen({ parsed, retired }: Stored): Generator<void, World> {
  const pack = headerSchema.parse(JSON.parse(parsed ?? "null"));
  const whole = resolvePack(pack);
  yield;
  const data = worldSchema.parse(whole);
  if (hasRemovals(pack)) dropOrphans(data, () => true);
  yield;
  const leftBehind = retiredSchema.parse(JSON.parse(retired ?? "{}"));
  yield;
  const base = baseIdOf(pack);
  // Players may hold goods from afar from before their world was changed.
  return { ...indexWorld(data, leftBehind, base && builtInWorlds().require(base).fromAfar), base };
}

export function loadStoredPack(stored: Stored): World {
  const steps = stepsToOpen(stored);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** The source to store when a built-in world is restored. It follows that world through later releases. */
export function restoredSource(id: BuiltInId): string {
  return `extends: ${id}\n`;
}
