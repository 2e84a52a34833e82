import { DiscordAPIError, RateLimitError } from "discord.js";

const LOSSES_IN_AN_OUTAGE = 3;
const PROBE_EVERY_MS = 2000;

export interface ReplyEvents {
  /** The first of the replies that failed was sent `sinceMs` ago. */
  onDown(sinceMs: number, cause: unknown): void;
  onUp(): void;
}

/** Tells whether replies reach Discord. Three lost in a row are an outage, and so is one ban. */
export class ReplyWatch {
  readonly #events: ReplyEvents;
  #losses = 0;
  #firstLostAt = 0;
  #bannedUntil = 0;
  #isDown = false;
  #isClosed = false;
  #probing: NodeJS.Timeout | undefined;

  constructor(events: ReplyEvents) {
    this.#events = events;
  }

  get isDown(): boolean {
    return this.#isDown;
  }

  get isBanned(): boolean {
    return this.#isDown && performance.now() < this.#bannedUntil;
  }

  arrived(): void {
    if (this.#losses === 0 || this.isBanned || this.#isClosed) return;
    clearTimeout(this.#probing);
    this.#losses = 0;
    if (!this.#isDown) return;
    this.#isDown = false;
    this.#events.onUp();
  }

  /** With nobody playing there are no replies to judge by, so `probe` is called to send one. */
  failed(error: unknown, sentAt: number, probe: () => void): void {
    if (this.#isClosed) return;
    // A refusal has come from Discord itself. A 403 comes from the firewall in front of it.
    if (error instanceof DiscordAPIError && error.status !== 403) {
      this.arrived();
      return;
    }
    const now = performance.now();
    const banMs = error instanceof RateLimitError ? error.retryAfter : 0;
    this.#bannedUntil = Math.max(this.#bannedUntil, now + banMs);
    if (this.#losses++ === 0) this.#firstLostAt = sentAt;
    clearTimeout(this.#probing);
    const waitMs = Math.max(PROBE_EVERY_MS, this.#bannedUntil - now);
    this.#probing = setTimeout(() => {
      // A timer may fire a moment early, and no request is sent during a ban.
      this.#bannedUntil = 0;
      probe();
    }, waitMs).unref();
    if (this.#isDown || (banMs === 0 && this.#losses < LOSSES_IN_AN_OUTAGE)) return;
    this.#isDown = true;
    this.#events.onDown(Math.floor(now - this.#firstLostAt), error);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#probing);
  }
}
