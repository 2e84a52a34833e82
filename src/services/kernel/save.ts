import type { Skill } from "../../content/vocabulary.ts";
import type { Outgoing } from "./outbox.ts";
import type { Parts } from "./parts.ts";

export interface Planting {
  readonly crop: string;
  readonly plantedDay: number;
  readonly harvestDay: number;
  /** The last day on which it was watered, or 0. */
  readonly wateredDay: number;
  readonly waterings: number;
  /** Percent chance of one more at harvest. */
  readonly fertiliser: number;
}

/** Goods held in escrow on the server's market. */
export interface Listing {
  readonly item: string;
  readonly count: number;
  readonly unitPrice: number;
}

/**
 * One campaign. Rules change a shallow copy, and replace a collection rather than edit it (see `withEntry`):
 * what is untouched stays shared with the cached save, so it is neither copied nor written.
 */
export interface Save {
  readonly id: number;
  /** Goes up with each commit; 0 until the first. */
  version: number;
  name: string;
  readonly world: string;
  region: string;
  place: string | null;
  /** Counted from 1 through all seasons and years. */
  day: number;
  /** Game minutes since midnight, at the steady instant `clockAt`. */
  minute: number;
  /** Null while the clock stands still. */
  clockAt: number | null;
  /** The server's pace when this day began. */
  pace: number;
  /** Game minutes per real second. */
  speed: number;
  energy: number;
  gold: number;
  /** All the gold that the shop ever paid. */
  earned: number;
  /** Never changes; what is derived rather than rolled, such as the weather, comes from it. */
  readonly seed: number;
  random: readonly number[];
  recentInteractions: readonly string[];
  skills: ReadonlyMap<Skill, number>;
  inventory: ReadonlyMap<string, number>;
  /** By plot. */
  plantings: ReadonlyMap<number, Planting>;
  /** By listing number. */
  listings: ReadonlyMap<number, Listing>;
  /** By board: the numbers that the server ranks or sums. */
  scores: ReadonlyMap<string, number>;
  parts: Parts;
}

/** The server id of those who play alone, in a DM. */
export const NO_SERVER = "0";

export interface PlayerKey {
  readonly guildId: string;
  readonly userId: string;
}

/** Everything that one user has in one server. */
export interface Account extends PlayerKey {
  version: number;
  activeSaveId: number | null;
  /** Oldest first. */
  saves: readonly Save[];
  /** Their latest run of the week's challenge. It takes no campaign's slot, and stays to hold their best scores. */
  challenge?: Save | undefined;
  parts: Parts;
  /** Only on a draft: see `posts.ts`. */
  outbox?: readonly Outgoing[] | undefined;
}

export const NOTHING: ReadonlyMap<never, never> = new Map<never, never>();

export function newAccount({ guildId, userId }: PlayerKey): Account {
  return { guildId, userId, version: 0, activeSaveId: null, saves: [], parts: NOTHING };
}

export function draftOf(account: Account): Account {
  const { saves, challenge } = account;
  return { ...account, saves: saves.map((save) => ({ ...save })), challenge: challenge && { ...challenge } };
}

/** The campaigns and the challenge's run: all that is stored as a save. */
export function allSaves({ saves, challenge }: Account): readonly Save[] {
  return challenge ? [...saves, challenge] : saves;
}

export function campaignIn({ saves }: Account, saveId: number): Save | undefined {
  return saves.find(({ id }) => id === saveId);
}

/** The challenge's run, while the player is in it. */
export function currentRun({ challenge, activeSaveId }: Account): Save | undefined {
  return challenge?.id === activeSaveId ? challenge : undefined;
}

/** A reset can take the active campaign away; the oldest one left then stands in. */
export function activeSave(account: Account): Save | undefined {
  return allSaves(account).find((save) => save.id === account.activeSaveId) ?? account.saves[0];
}
