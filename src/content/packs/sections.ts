import { z } from "zod";
import { heldSections } from "../schema/fields.ts";
import { type WorldData, worldSchema } from "../schema/world.ts";
import type { Path } from "./problem.ts";
import { isId, schemaAt } from "./schema-walk.ts";

/** The fields of a world that hold entries by id. */
export type Section = {
  [Key in keyof WorldData]-?: string extends keyof WorldData[Key] ? Key : never;
}[keyof WorldData];

export function holdsEntries(path: Path): boolean {
  const schema = schemaAt(worldSchema, path);
  return schema instanceof z.ZodRecord && isId(schema.keyType);
}

export const SECTIONS = Object.keys(worldSchema.shape).filter((key): key is Section => holdsEntries([key]));

export const HELD_SECTIONS = SECTIONS.filter((section) => heldSections.has(worldSchema.shape[section]));
