// From a pack as written to the whole world that it stands for.
import { z } from "zod";
import { BUILT_IN_WORLDS, builtInPack, builtInWorlds } from "../built-in.ts";
import { isMapping, overlay, type RawPack } from "../overlay.ts";
import { select, valueAt } from "./select.ts";

export const FORMAT = 1;

export type BuiltInId = (typeof BUILT_IN_WORLDS)[number];

/** The fields that say how to read a pack, and are no part of its world. */
export const headerSchema = z.looseObject({
  $schema: z.string().optional().describe("Where editors find this schema"),
  format: z.literal(FORMAT).optional().describe("The version of the pack format"),
  extends: z
    .enum(BUILT_IN_WORLDS)
    .nullable()
    .optional()
    .describe("The built-in world that this pack changes; null for one that stands alone"),
});

export type Pack = z.output<typeof headerSchema>;

export function builtInId(id: unknown): BuiltInId | undefined {
  return BUILT_IN_WORLDS.find((builtIn) => builtIn === id);
}

export function baseIdOf(pack: Pack): BuiltInId | undefined {
  return builtInId(pack.extends === undefined ? pack.id : pack.extends);
}

/** The world that a pack is laid over, if any. */
export function baseOf(pack: Pack): RawPack | undefined {
  const base = baseIdOf(pack);
  return base ? builtInPack(base) : undefined;
}

/** A season or a skill that is given replaces the default whole, so that no weather comes uninvited. */
function withDefaults(own: RawPack): RawPack {
  const defaults: RawPack = builtInWorlds().require("campo").data;
  const byKey = (field: string): unknown => {
    const given = own[field] ?? {};
    return given instanceof Object ? { ...(defaults[field] as RawPack), ...given } : given;
  };
  return { seedName: defaults.seedName, ...own, climate: byKey("climate"), skills: byKey("skills") };
}

/** An entry that is given another emoji loses the sprite or look that it would inherit, so that pictures show that emoji. */
function uncoverEmoji(own: RawPack, base: RawPack): void {
  for (const [path, entry] of select<RawPack | null>(own, "*.*")) {
    const inherited = valueAt(base, path) as RawPack | undefined;
    if (!entry?.emoji || entry.emoji === inherited?.emoji) continue;
    if (inherited?.sprite) entry.sprite ??= null;
    if (inherited?.look) entry.look ??= null;
  }
}

/** A villager who is moved loses the routine that they would inherit, and one who is renamed, their scenes and letters. */
function dropOldHabits(own: RawPack, base: RawPack): void {
  for (const [path, villager] of select<unknown>(own, "villagers.*")) {
    const inherited = valueAt(base, path) as RawPack | undefined;
    if (!inherited || !isMapping(villager)) continue;
    const differs = (field: string): boolean =>
      field in villager && JSON.stringify(villager[field]) !== JSON.stringify(inherited[field]);
    if (differs("at")) villager.routine ??= null;
    if (differs("name")) for (const field of ["scenes", "letters"]) villager[field] ??= null;
  }
}

export function resolvePack(pack: Pack, base = baseOf(pack)): RawPack {
  const own = Object.fromEntries(Object.entries(pack).filter(([key]) => !Object.hasOwn(headerSchema.shape, key)));
  if (!base) return withDefaults(overlay({}, own));
  const changes = structuredClone(own);
  uncoverEmoji(changes, base);
  dropOldHabits(changes, base);
  return overlay(base, changes);
}
