import { once } from "node:events";

const CHECK_EVERY_MS = 1000;
/** Silence is counted in checks and not in time, so that a stall of this process is not taken for Discord's. */
const QUIET_CHECKS = { ask: 10, lost: 15, replace: 20 };
const FRESH_MS = 1000;
const ANSWER_WAIT_MS = 500;

export interface WatchOptions {
  /** Sends an extra heartbeat. One a second comes to half of the 120 frames that Discord allows in a minute. */
  ask(): void;
  replace(): void;
  onUp(): void;
  /** The outage may have begun as much as `silentMs` ago. */
  onDown(silentMs: number): void;
}

/** Tells whether one shard's connection works. discord.js takes up to two minutes to notice one that dies in silence. */
export class ShardWatch {
  readonly #options: WatchOptions;
  readonly #checks = setInterval(() => this.#check(), CHECK_EVERY_MS).unref();
  readonly #answers = new EventTarget();
  #hasSession = false;
  #isUp = false;
  #heardAt = 0;
  #quietChecks = 0;

  constructor(options: WatchOptions) {
    this.#options = options;
  }

  /** Whether Discord is there now. It is asked only if it has said nothing for a second. */
  async isAlive(): Promise<boolean> {
    if (!this.#hasSession) return false;
    if (performance.now() - this.#heardAt <= FRESH_MS) return true;
    const answer = once(this.#answers, "ack", { signal: AbortSignal.timeout(ANSWER_WAIT_MS) });
    this.#options.ask();
    return answer.then(() => true).catch(() => false);
  }

  opened(): void {
    this.#hasSession = true;
    this.heard();
  }

  heard(): void {
    if (!this.#hasSession) return;
    this.#heardAt = performance.now();
    this.#quietChecks = 0;
    if (this.#isUp) return;
    this.#isUp = true;
    this.#options.onUp();
  }

  acknowledged(): void {
    this.heard();
    this.#answers.dispatchEvent(new Event("ack"));
  }

  closed(): void {
    this.#hasSession = false;
    this.#lose();
  }

  stop(): void {
    clearInterval(this.#checks);
    this.#heardAt = performance.now();
    this.closed();
  }

  #lose(): void {
    if (!this.#isUp) return;
    this.#isUp = false;
    this.#options.onDown(Math.floor(performance.now() - this.#heardAt));
  }

  #check(): void {
    if (!this.#hasSession) return;
    const quiet = ++this.#quietChecks;
    if (quiet === QUIET_CHECKS.ask) this.#options.ask();
    if (quiet === QUIET_CHECKS.lost) this.#lose();
    if (quiet !== QUIET_CHECKS.replace) return;
    this.closed();
    this.#options.replace();
  }
}
