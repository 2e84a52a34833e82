// Time during which a shard could not be served is not play time.

import type { Play } from "../play/play.ts";
import { resumeClocks, type Shard, writeHeartbeat } from "../store/clocks.ts";
import { shardKeyOf } from "../store/tables.ts";

/** A heartbeat this old means that the machine slept or the database was out, which is down time too. */
const LONGEST_SILENCE_MS = 10_000;

interface ShardState extends Shard {
  connected: boolean;
  /** Undefined from a start or a lost gateway until the clocks have been moved past the gap. */
  beatAt: number | undefined;
  resuming: Promise<void> | undefined;
}

export class Uptime {
  readonly #play: Play;
  readonly #shardCount: number;
  readonly #shards = new Map<number, ShardState>();
  #repliesFail = false;

  constructor(play: Play, shardCount: number) {
    this.#play = play;
    this.#shardCount = shardCount;
  }

  /** The shards whose players can be served now. */
  get serving(): Shard[] {
    return [...this.#shards.values()].filter((shard) => this.#isReachable(shard) && this.#isCurrent(shard));
  }

  connected(shardId: number): Promise<void> | undefined {
    const shard = this.#shard(shardId);
    shard.connected = true;
    return this.#repliesFail ? undefined : this.#closeGap(shard);
  }

  /** The gap begins when Discord was last heard, `silentMs` ago. */
  async disconnected(shardId: number, silentMs: number): Promise<void> {
    const shard = this.#shard(shardId);
    const opening = this.#openGap(shard, silentMs);
    shard.connected = false;
    await opening;
  }

  /** A player who cannot be answered cannot play, on any shard. The gap begins `sinceMs` ago. */
  async repliesFailed(sinceMs: number): Promise<void> {
    const openings = [...this.#shards.values()].map((shard) => this.#openGap(shard, sinceMs));
    this.#repliesFail = true;
    await Promise.all(openings);
  }

  async repliesRecovered(): Promise<void> {
    this.#repliesFail = false;
    await this.beat();
  }

  /** What must be waited for, if anything, before the clocks of a server's players can be trusted. */
  gapBefore(guildId: string): Promise<void> | undefined {
    return this.#closeGap(this.#shard(this.#shardOf(guildId)));
  }

  async beat(): Promise<void> {
    for (const shard of this.#shards.values()) {
      if (!this.#isReachable(shard)) continue;
      await this.#closeGap(shard);
      if (!this.#isReachable(shard)) continue;
      const now = this.#play.steadyNow();
      await writeHeartbeat(this.#play.database, shard, now);
      if (shard.connected && shard.beatAt !== undefined) shard.beatAt = now;
    }
  }

  #shardOf(guildId: string): number {
    return this.#shardCount === 1 ? 0 : shardKeyOf(guildId) % this.#shardCount;
  }

  #shard(shardId: number): ShardState {
    let shard = this.#shards.get(shardId);
    if (!shard) {
      shard = { shardId, shardCount: this.#shardCount, connected: false, beatAt: undefined, resuming: undefined };
      this.#shards.set(shardId, shard);
    }
    return shard;
  }

  #isReachable({ connected }: ShardState): boolean {
    return connected && !this.#repliesFail;
  }

  async #openGap(shard: ShardState, sinceMs: number): Promise<void> {
    const wasServing = this.#isReachable(shard) && this.#isCurrent(shard);
    shard.beatAt = undefined;
    if (wasServing) await writeHeartbeat(this.#play.database, shard, this.#play.steadyNow() - sinceMs);
  }

  #isCurrent({ beatAt }: ShardState): boolean {
    return beatAt !== undefined && this.#play.steadyNow() - beatAt < LONGEST_SILENCE_MS;
  }

  #closeGap(shard: ShardState): Promise<void> | undefined {
    if (this.#isCurrent(shard)) return undefined;
    shard.resuming ??= this.#resume(shard).finally(() => {
      shard.resuming = undefined;
    });
    return shard.resuming;
  }

  async #resume(shard: ShardState): Promise<void> {
    const play = this.#play;
    await resumeClocks(play.database, shard, play.steadyNow(), play.gameSpeed);
    play.forgetServers((guildId) => this.#shardOf(guildId) === shard.shardId);
    shard.beatAt = play.steadyNow();
  }
}
