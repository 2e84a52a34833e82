import { setTimeout as sleep } from "node:timers/promises";
import {
  CloseCodes,
  Collection,
  type GatewaySendPayload,
  type IShardingStrategy,
  SimpleShardingStrategy,
} from "discord.js";

export type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** On a dead connection, the goodbye would wait 30 s for its answer. */
const GOODBYE_MS = 2000;

/** discord.js's own sharding strategy, one to a shard, so that a dead connection can be replaced alone. */
export class Shards implements IShardingStrategy {
  readonly #manager: Manager;
  readonly #shards = new Collection<number, SimpleShardingStrategy>();

  constructor(manager: Manager) {
    this.#manager = manager;
  }

  async spawn(shardIds: number[]): Promise<void> {
    for (const shardId of shardIds) {
      const shard = new SimpleShardingStrategy(this.#manager);
      await shard.spawn([shardId]);
      this.#shards.set(shardId, shard);
    }
  }

  connect(shardIds = [...this.#shards.keys()]): void {
    // Each rejects at its first error, such as a 502, although the shard goes on trying.
    void Promise.allSettled(shardIds.map((shardId) => this.#shards.get(shardId)?.connect()));
  }

  /** Resumes a shard's session on a new connection, without waiting for the old one's goodbye. */
  async replace(shardId: number): Promise<void> {
    const { options } = this.#manager;
    const session = await options.retrieveSessionInfo(shardId);
    void this.#shards.get(shardId)?.destroy({ code: CloseCodes.Resuming });
    await options.updateSessionInfo(shardId, session);
    await this.spawn([shardId]);
    this.connect([shardId]);
  }

  async destroy(): Promise<void> {
    if (this.#shards.size === 0) return;
    // discord.js passes over a shard that is between two tries at connecting. Its next try stops here.
    this.#manager.options.retrieveSessionInfo = () => new Promise(() => undefined);
    const goodbyes = this.#shards.map((shard) => shard.destroy());
    this.#shards.clear();
    await Promise.race([Promise.all(goodbyes), sleep(GOODBYE_MS, undefined, { ref: false })]);
  }

  async send(shardId: number, payload: GatewaySendPayload): Promise<void> {
    await this.#shards.get(shardId)?.send(shardId, payload);
  }

  async fetchStatus(): ReturnType<SimpleShardingStrategy["fetchStatus"]> {
    const statuses = await Promise.all(this.#shards.map((shard) => shard.fetchStatus()));
    return statuses.reduce((all, status) => all.concat(status));
  }
}
