const DISCORD_EPOCH_MS = 1_420_070_400_000;

let last = 0n;

/** A fresh id. Ids grow with the clock, so they do not repeat after a restart either. */
export function snowflake(): string {
  const now = BigInt(Date.now() - DISCORD_EPOCH_MS) << 22n;
  last = now > last ? now : last + 1n;
  return last.toString();
}

/** Discord's shard formula. Whatever has no guild goes to shard 0. */
export function shardOf(guildId: string | null, shardCount: number): number {
  return guildId === null || shardCount === 1 ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}

/** A fresh id that `shardOf` puts on the given shard. */
export function snowflakeOnShard(shard: number, shardCount: number): string {
  const id = snowflake();
  const stepsBack = (shardOf(id, shardCount) - shard + shardCount) % shardCount;
  return shifted(id, -stepsBack);
}

/** The id as it would be if it were made that much later. */
export function shifted(id: string, ms: number): string {
  return (BigInt(id) + (BigInt(ms) << 22n)).toString();
}
