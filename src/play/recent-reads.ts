import { LRUCache } from "lru-cache";
import type { Play } from "./play.ts";

const KEPT_MS = 15_000;
const CAPACITY = 200;

interface Kept<Value> {
  readonly era: number;
  readonly at: number;
  readonly value: Promise<Value>;
}

/** Shares a costly read of a whole server among those who ask within a few seconds. `play.forget` outdates it. */
export class RecentReads<Value> {
  readonly #kept = new WeakMap<Play, LRUCache<string, Kept<Value>>>();
  readonly #wasCostly: (value: Value) => boolean;

  /** A cheap read is not kept, so a small server always sees the present. */
  constructor(wasCostly: (value: Value) => boolean = () => true) {
    this.#wasCostly = wasCostly;
  }

  get(play: Play, key: string, read: () => Promise<Value>): Promise<Value> {
    const cache = this.#kept.get(play) ?? new LRUCache({ max: CAPACITY });
    this.#kept.set(play, cache);
    const kept = cache.get(key);
    if (kept?.era === play.era && play.now() - kept.at < KEPT_MS) return kept.value;
    const value = read();
    cache.set(key, { era: play.era, at: play.now(), value });
    value.then(
      (result) => this.#wasCostly(result) || cache.delete(key),
      () => cache.delete(key),
    );
    return value;
  }
}
