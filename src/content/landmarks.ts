// The buildings that a server's work parties put up. They belong to the server, so they are the same in every world.
import { z } from "zod";
import { compiledPack } from "./built-in.ts";
import { lazy } from "./memo.ts";
import { description, emoji, name, perks } from "./schema/fields.ts";

export const LIVELIHOODS = ["farming", "gathering", "fishing", "mining"] as const;
export type Livelihood = (typeof LIVELIHOODS)[number];

/** Stage 0 is the bare lot, and this one the finished building. */
export const LAST_STAGE = 6;

const LANDMARK_IDS = ["coreto", "ponte", "moinho", "capela", "poco", "biblioteca", "mercado", "estacao"] as const;
export type LandmarkId = (typeof LANDMARK_IDS)[number];

const landmark = z.strictObject({
  id: z.enum(LANDMARK_IDS),
  name,
  emoji,
  livelihoods: z.array(z.enum(LIVELIHOODS)).length(3),
  perks,
  works: z.array(description).length(3),
});
export type Landmark = Readonly<z.output<typeof landmark>>;

const schema = z.strictObject({ landmarks: z.array(landmark).length(LANDMARK_IDS.length) });

export const landmarks = lazy((): readonly Landmark[] => schema.parse(compiledPack("work-party")).landmarks);

/** A server's projects are numbered from 0, and go round the landmarks. */
export function landmarkOf(project: number): Landmark {
  return landmarks()[project % LANDMARK_IDS.length] as Landmark;
}

/** The level that a project takes its landmark to, from 1. */
export function landmarkLevel(project: number): number {
  return Math.floor(project / LANDMARK_IDS.length) + 1;
}

/** What stands once this many projects are finished, in the order that it was first built. */
export function standingAfter(projects: number): { id: LandmarkId; level: number }[] {
  return landmarks()
    .slice(0, projects)
    .map(({ id }, index) => ({ id, level: Math.ceil((projects - index) / LANDMARK_IDS.length) }));
}
