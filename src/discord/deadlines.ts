import { setTimeout as sleep } from "node:timers/promises";
import { type REST, RequestMethod, Routes, SnowflakeUtil } from "discord.js";

const RESPONSE_WINDOW_MS = 3000;
/** A `Date` header has whole seconds. Taking the end of its second errs toward dropping, which changes nothing. */
const ROUNDING_MS = 1000;
const LONGEST_ASKING_MS = 1000;
const TRUSTED_FOR_MS = { answered: 60 * 60_000, unanswered: 60_000 };
const CLOCK_JUMP_MS = 1000;

/** How long an interaction can still be answered. Its id holds its time by Discord's clock, so the host's is not used. */
export class Deadlines {
  readonly #rest: REST;
  readonly #windowMs: number;
  /** Discord's time minus `performance.now()`. Until it is known, every interaction counts as new. */
  #offset = Number.NEGATIVE_INFINITY;
  #staleAt = 0;
  #systemOffset = 0;
  #asking: Promise<void> | undefined;

  constructor(rest: REST, windowMs = RESPONSE_WINDOW_MS) {
    this.#rest = rest;
    this.#windowMs = windowMs;
  }

  /** Clocks drift. And `performance.now()` stands still in a suspend, which shows as a jump of the system clock. */
  get isStale(): boolean {
    const now = performance.now();
    return now > this.#staleAt || Math.abs(Date.now() - now - this.#systemOffset) > CLOCK_JUMP_MS;
  }

  msLeft(interactionId: string): number {
    const age = performance.now() + this.#offset - SnowflakeUtil.timestampFrom(interactionId);
    return this.#windowMs - Math.max(0, age);
  }

  /** Asks Discord for the time. It takes a second at most, and never rejects. */
  synchronise(): Promise<void> {
    this.#asking ??= this.#ask().finally(() => {
      this.#asking = undefined;
    });
    return this.#asking;
  }

  async #ask(): Promise<void> {
    const time = await Promise.race([
      this.#fetchTime().catch(() => undefined),
      sleep(LONGEST_ASKING_MS, undefined, { ref: false }),
    ]);
    const now = performance.now();
    if (time) this.#offset = time + ROUNDING_MS - now;
    this.#staleAt = now + (time ? TRUSTED_FOR_MS.answered : TRUSTED_FOR_MS.unanswered);
    this.#systemOffset = Date.now() - now;
  }

  async #fetchTime(): Promise<number> {
    const signal = AbortSignal.timeout(LONGEST_ASKING_MS);
    const fullRoute = Routes.currentApplication();
    const response = await this.#rest.queueRequest({ method: RequestMethod.Get, fullRoute, signal });
    await response.arrayBuffer();
    return Date.parse(response.headers.get("date") ?? "");
  }
}
