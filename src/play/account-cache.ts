import { LRUCache } from "lru-cache";
import type { Account } from "../services/kernel/save.ts";
import { allSaves } from "../services/kernel/save.ts";

/** In rows. A new save weighs about 100, so this holds 5,000 of those, or 600 of the largest. */
const CAPACITY = 500_000;
const WEIGHT_OF_A_RECORD = 40;

function weigh(account: Account): number {
  return allSaves(account).reduce(
    (rows, save) =>
      rows +
      WEIGHT_OF_A_RECORD +
      save.skills.size +
      save.inventory.size +
      2 * save.plantings.size +
      4 * save.parts.size,
    WEIGHT_OF_A_RECORD,
  );
}

/** Accounts exactly as they are on disk. */
export class AccountCache {
  readonly #accounts = new LRUCache<string, Account>({ maxSize: CAPACITY, sizeCalculation: weigh });
  #generation = 0;

  /** Goes up whenever rows were changed behind the cache. Note it before a read or a write, and pass it to `publish`. */
  get generation(): number {
    return this.#generation;
  }

  get(key: string): Account | undefined {
    return this.#accounts.get(key);
  }

  publish(key: string, account: Account, generation: number): void {
    if (generation === this.#generation) this.#accounts.set(key, account);
    else this.#accounts.delete(key);
  }

  evict(key: string): void {
    this.#accounts.delete(key);
  }

  /** Evicts, and also keeps out whatever is being read or written at this moment. */
  outdate(keys: readonly string[]): void {
    this.#generation += 1;
    for (const key of keys) this.evict(key);
  }

  keysIn(affected: (guildId: string) => boolean): string[] {
    return [...this.#accounts.entries()].flatMap(([key, { guildId }]) => (affected(guildId) ? [key] : []));
  }
}
