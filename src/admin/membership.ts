// Notes when a server removes the bot, which starts the countdown to deleting its data, and when it comes back.

import type { Play } from "../play/play.ts";
import { NO_SERVER } from "../services/kernel/save.ts";
import type { Shard } from "../store/clocks.ts";
import { guildsWithData, readRemovals, writeRemoval } from "../store/membership.ts";
import { shardKeyOf } from "../store/tables.ts";

/** Changes are recorded in the order that Discord told of them. */
const TOPIC = "membership";

/** Asks Discord whether a server still has the application. It rejects when Discord does not say. */
export type IsInstalled = (guildId: string) => Promise<boolean>;

export function isOnShard(guildId: string, { shardId, shardCount }: Shard): boolean {
  return shardKeyOf(guildId) % shardCount === shardId;
}

export function noteMembership({ servers, database, now }: Play, guildId: string, isMember: boolean): Promise<void> {
  return servers.inTurn(TOPIC, async () => {
    const wasMember = (await readRemovals(database, { guildId })).size === 0;
    if (wasMember !== isMember) await writeRemoval(database, guildId, isMember ? null : now());
  });
}

/**
 * Catches up with the returns that happened while a shard was not connected, given all the servers that it is in now.
 * Resolves to the servers with data that are neither listed nor known to be removed.
 */
export function noteRoll({ servers, database }: Play, shard: Shard, listed: ReadonlySet<string>): Promise<string[]> {
  return servers.inTurn(TOPIC, async () => {
    const removals = await readRemovals(database);
    const unlisted: string[] = [];
    for (const guildId of await guildsWithData(database)) {
      if (guildId === NO_SERVER || !isOnShard(guildId, shard)) continue;
      if (listed.has(guildId) && removals.has(guildId)) await writeRemoval(database, guildId, null);
      if (!listed.has(guildId) && !removals.has(guildId)) unlisted.push(guildId);
    }
    return unlisted;
  });
}

/** It waits its turn, so that a server that took the bot back while it was down is not among them. */
export async function guildsRemovedBefore({ servers, database }: Play, instant: number): Promise<string[]> {
  const removals = await servers.inTurn(TOPIC, () => readRemovals(database));
  return [...removals].filter(([, removedAt]) => removedAt <= instant).map(([guildId]) => guildId);
}
