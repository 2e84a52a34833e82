// A server's world is stored as the pack's source, the same as JSON, and what earlier versions left behind.
import { parse } from "yaml";
import { worldSchema } from "../schema/world.ts";
import { indexWorld, type Retired, type World } from "../world.ts";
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

/** Opens a pack that was accepted earlier. No limit or check applies, so that a stricter release still opens it. */
export function loadStoredPack(source: string, retired: unknown = {}, parsed = parsePack(source)): World {
  const pack = headerSchema.parse(JSON.parse(parsed));
  return { ...indexWorld(worldSchema.parse(resolvePack(pack)), retiredSchema.parse(retired)), base: baseIdOf(pack) };
}

/** What players may hold from `previous`, or from any version before it, that `next` lacks. Plain JSON. */
export function retire(previous: World, next: World): Retired {
  const sections = HELD_SECTIONS.map((section) => {
    const entries = Object.entries({ ...previous.retired[section], ...previous.data[section] });
    return [section, entries.filter(([id]) => !next[section].offers(id))] as const;
  });
  return Object.fromEntries(
    sections.filter(([, gone]) => gone.length > 0).map(([section, gone]) => [section, Object.fromEntries(gone)]),
  );
}

/** The source to store when a built-in world is restored. It follows that world through later releases. */
export function restoredSource(id: BuiltInId): string {
  return `extends: ${id}\n`;
}
