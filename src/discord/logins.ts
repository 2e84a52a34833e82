// Discord allows a bot so many logins a day, and resets the token of one that goes past them.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  type IIdentifyThrottler,
  type REST,
  Routes,
  SimpleIdentifyThrottler,
} from "discord.js";
import type { Logger } from "pino";

/** discord.js counts the logins left only at a start, and would spend a day's in two hours of a flapping gateway. */
export class Logins implements IIdentifyThrottler {
  readonly #rest: REST;
  readonly #log: Logger;
  readonly #throttler: SimpleIdentifyThrottler;
  readonly #started = new Set<number>();
  #allowance: APIGatewaySessionStartLimit;
  /** The last login of an earlier process is unknown, and in a crash loop it was a moment ago. */
  #lastAt = performance.now();

  constructor(rest: REST, allowance: APIGatewaySessionStartLimit, log: Logger) {
    this.#rest = rest;
    this.#log = log;
    this.#throttler = new SimpleIdentifyThrottler(allowance.max_concurrency);
    this.#allowance = allowance;
  }

  async waitForIdentify(shardId: number, signal: AbortSignal): Promise<void> {
    if (this.#started.has(shardId) || this.#isLow) await this.#pace(signal);
    this.#started.add(shardId);
    this.#lastAt = performance.now();
    this.#allowance = { ...this.#allowance, remaining: Math.max(0, this.#allowance.remaining - 1) };
    await this.#throttler.waitForIdentify(shardId, signal);
    // discord.js's throttler does not notice a connection that closes during its wait.
    signal.throwIfAborted();
  }

  get #isLow(): boolean {
    return this.#allowance.remaining <= this.#allowance.total / 2;
  }

  /** Once half are spent, the rest are spread over the time until they are renewed. */
  async #pace(signal: AbortSignal): Promise<void> {
    for (;;) {
      // Other processes draw on the same allowance. If Discord cannot be asked, this one's own count must do.
      const info = await this.#rest.get(Routes.gatewayBot(), { signal }).catch(() => undefined);
      if (info) this.#allowance = (info as APIGatewayBotInfo).session_start_limit;
      const { remaining, reset_after } = this.#allowance;
      const lastAt = this.#lastAt;
      const sinceLastMs = performance.now() - lastAt;
      const waitMs = Math.ceil((sinceLastMs + reset_after) / (remaining + 1) - sinceLastMs);
      if (!this.#isLow || waitMs <= 0) return;
      this.#log.warn({ remaining, waitMs }, "Few of the day's logins are left; waiting before the next");
      await sleep(waitMs, undefined, { signal, ref: false });
      // If another shard took the turn meanwhile, this one waits for the next.
      if (this.#lastAt === lastAt) return;
    }
  }
}
