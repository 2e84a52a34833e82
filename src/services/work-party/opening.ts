// What the square is told of a finished building.
import { z } from "zod";
import type { NewPost } from "../kernel/outbox.ts";
import type { WorkParty } from "../kernel/work-party.ts";

export const openingSchema = z.object({ project: z.int(), helpers: z.int() });

export function openingPost(party: WorkParty): NewPost {
  return { kind: "workParty", key: `party:${party.week}`, data: openingSchema.parse(party) };
}
