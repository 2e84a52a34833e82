import { z } from "zod";
import { builtInWorlds } from "../../content/built-in.ts";
import { LANGUAGES } from "../../content/language.ts";
import type { Lookup } from "../../content/lookup.ts";
import { SIDE_GAMES } from "../../content/vocabulary.ts";
import type { World } from "../../content/world.ts";
import type { Stay } from "./stay.ts";
import type { WorkParty } from "./work-party.ts";

export const PACE = { min: 0.1, max: 4 } as const;

/** The shared parts of the game. Each is on until an admin turns it off. */
export const SWITCHES = [
  "feats",
  "visitors",
  "workParty",
  "neighbours",
  "marketBetweenWorlds",
  "challenge",
  "mail",
  "album",
] as const;
export type Switch = (typeof SWITCHES)[number];

/** The channel is no more, the bot cannot see it, or the bot may not post in it. */
const SQUARE_FAULTS = ["gone", "hidden", "forbidden"] as const;
export type SquareFault = (typeof SQUARE_FAULTS)[number];

export const serverSettingsSchema = z.object({
  /** Where the game may be played; everywhere if empty. */
  channels: z.array(z.string()).default([]),
  /** Worlds in which no new campaign starts. */
  closedWorlds: z.array(z.string()).default([]),
  /** Uploaded worlds that an admin removed. Each is kept, closed, until its last campaign is gone. */
  removedWorlds: z.array(z.object({ id: z.string(), at: z.int() })).default([]),
  pace: z.number().min(PACE.min).max(PACE.max).default(1),
  daysPerRealDay: z.int().min(1).nullable().default(null),
  trading: z.boolean().default(true),
  closedSideGames: z.array(z.enum(SIDE_GAMES)).default([]),
  switchedOff: z.array(z.enum(SWITCHES)).default([]),
  /** The one channel where the bot posts by itself. */
  square: z.string().nullable().default(null),
  /** Why Discord refused the last post. Nothing more is posted until an admin sets the square again. */
  squareFault: z.enum(SQUARE_FAULTS).nullable().default(null),
  /** Null until a square is first set. */
  postLanguage: z.enum(LANGUAGES).nullable().default(null),
});
export type ServerSettings = Readonly<z.output<typeof serverSettingsSchema>>;

export const DEFAULT_SERVER_SETTINGS: ServerSettings = serverSettingsSchema.parse({});

/** What an admin uploaded, as it is stored. */
export interface StoredPack {
  readonly kind: "world" | "questions";
  readonly id: string;
  readonly source: string;
  /** For a world, its source as JSON: see `parsePack`. */
  readonly parsed?: string | null;
  /** JSON: what earlier versions had and this one lacks, kept for the players who hold it. */
  readonly retired: string | null;
}

export type PackKey = Pick<StoredPack, "kind" | "id">;

/** What a Discord server's admins have decided, and what its players have built. */
export interface Server {
  readonly settings: ServerSettings;
  readonly worlds: Lookup<World>;
  readonly packs: readonly StoredPack[];
  /** The latest first. Without the list, as in a simulation of one farm, no visitor comes. */
  readonly stays?: readonly Stay[];
  /** The ids of the worlds whose stored pack this release cannot open. `worlds` has a stand-in for each. */
  readonly unopened?: readonly string[];
  /** The latest two, the newest first. */
  readonly workParties?: readonly WorkParty[];
}

export function isUnopened({ unopened }: Server, worldId: string): boolean {
  return unopened?.includes(worldId) ?? false;
}

/** Nobody plays in it. It lets admins name an unopened world, to replace, reset or remove it. */
export function standInFor(id: string): World {
  return builtInWorlds().get(id) ?? { ...builtInWorlds().require("campo"), id, name: { pt: id, en: id } };
}

export function isRemoved({ settings }: Server, worldId: string): boolean {
  return settings.removedWorlds.some(({ id }) => id === worldId);
}

export function installedWorlds(server: Server): World[] {
  return server.worlds.all.filter((world) => !isRemoved(server, world.id));
}

export function openWorlds(server: Server): World[] {
  return installedWorlds(server).filter(
    ({ id }) => !server.settings.closedWorlds.includes(id) && !isUnopened(server, id),
  );
}

export function storedPack({ packs }: Server, kind: StoredPack["kind"], id: string): StoredPack | undefined {
  return packs.find((pack) => pack.kind === kind && pack.id === id);
}
