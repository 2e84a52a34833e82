import type { ServerResponse } from "node:http";
import { LRUCache } from "lru-cache";
import { ApiError } from "../limits/api-error.ts";

export interface Rate {
  readonly limit: number;
  readonly windowMs: number;
}

/** Discord publishes the first three. The others are what users report or, for the last two, a guess. */
const DEFAULT_RATES = {
  global: { limit: 50, windowMs: 1000 },
  invalid: { limit: 10_000, windowMs: 600_000 },
  logins: { limit: 1000, windowMs: 86_400_000 },
  channel: { limit: 5, windowMs: 5000 },
  webhook: { limit: 5, windowMs: 2000 },
  emojis: { limit: 50, windowMs: 10_000 },
  oldEdits: { limit: 3, windowMs: 10_000 },
} satisfies Record<string, Rate>;

export type RateName = keyof typeof DEFAULT_RATES;
export type Rates = Readonly<Record<RateName, Rate>>;

const BAN_MS = 3_600_000;
const KEPT_WINDOWS = 20_000;

interface Usage {
  /** Below zero once the limit is passed. */
  readonly remaining: number;
  readonly resetAfterMs: number;
}

/** Counts requests in fixed windows, as Discord does, and bans a host that sends too many invalid ones. */
export class RateLimits {
  readonly #rates: Rates;
  readonly #windows = new LRUCache<string, { used: number; endsAt: number }>({ max: KEPT_WINDOWS });
  #bannedUntil = 0;

  constructor(rates: Partial<Rates> = {}) {
    this.#rates = { ...DEFAULT_RATES, ...rates };
  }

  /** The `session_start_limit` of `/gateway/bot`. */
  get logins(): object {
    const { remaining, resetAfterMs } = this.#spend("logins", 0);
    const total = this.#rates.logins.limit;
    return { total, remaining: Math.max(0, remaining), reset_after: Math.ceil(resetAfterMs), max_concurrency: 16 };
  }

  /** False once the day's logins are spent. */
  admitLogin(): boolean {
    return this.#spend("logins").remaining >= 0;
  }

  ban(ms = BAN_MS): void {
    this.#bannedUntil = performance.now() + ms;
  }

  countInvalid(): void {
    if (this.#spend("invalid").remaining === 0) this.ban();
  }

  /** A ban comes from the proxy in front of Discord, so it has none of the API's rate limit headers. */
  checkBan(response: ServerResponse): void {
    const leftMs = this.#bannedUntil - performance.now();
    if (leftMs <= 0) return;
    response.setHeader("retry-after", Math.ceil(leftMs / 1000));
    throw new ApiError(429, 0, "You are being blocked from accessing our API temporarily.");
  }

  checkGlobal(response: ServerResponse): void {
    const { remaining, resetAfterMs } = this.#spend("global");
    if (remaining < 0) throw rateLimited(response, resetAfterMs, "global");
  }

  /** `owner` is what the bucket is split by: the method, and the channel or token. */
  checkBucket(response: ServerResponse, name: RateName, owner: string): void {
    const { remaining, resetAfterMs } = this.#spend(name, 1, owner);
    response.setHeader("x-ratelimit-bucket", name);
    response.setHeader("x-ratelimit-limit", this.#rates[name].limit);
    response.setHeader("x-ratelimit-remaining", Math.max(0, remaining));
    response.setHeader("x-ratelimit-reset", ((Date.now() + resetAfterMs) / 1000).toFixed(3));
    response.setHeader("x-ratelimit-reset-after", (resetAfterMs / 1000).toFixed(3));
    if (remaining < 0) throw rateLimited(response, resetAfterMs, "user");
  }

  /** For an edit of a message that is over an hour old. */
  checkOldEdit(response: ServerResponse, channelId: string): void {
    const { remaining, resetAfterMs } = this.#spend("oldEdits", 1, channelId);
    if (remaining >= 0) return;
    throw rateLimited(response, resetAfterMs, "user", [
      30046,
      "Maximum number of edits to messages older than 1 hour reached.",
    ]);
  }

  #spend(name: RateName, amount = 1, owner = ""): Usage {
    const { limit, windowMs } = this.#rates[name];
    const key = `${name} ${owner}`;
    const now = performance.now();
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + windowMs };
      this.#windows.set(key, window);
    }
    window.used += amount;
    return { remaining: limit - window.used, resetAfterMs: window.endsAt - now };
  }
}

function rateLimited(
  response: ServerResponse,
  waitMs: number,
  scope: "user" | "global",
  [code, message] = [0, "You are being rate limited."],
): ApiError {
  const global = scope === "global";
  response.setHeader("retry-after", Math.ceil(waitMs / 1000));
  response.setHeader("x-ratelimit-scope", scope);
  if (global) response.setHeader("x-ratelimit-global", "true");
  const error = new ApiError(429, code, message);
  Object.assign(error.body, { retry_after: Math.ceil(waitMs) / 1000, global });
  return error;
}
