import type { ServerResponse } from "node:http";

export interface Delay {
  /** Default: until `stopDelaying`, or until the bot gives up. */
  readonly ms?: number;
  /** Tried on "METHOD /path". Default: every request. */
  readonly match?: RegExp;
  /** The request takes effect at once, and only its answer is late. */
  readonly applied?: boolean;
}

/** A slow network: holds HTTP requests on their way in, or their answers on the way out. */
export class Delays {
  readonly #delays: Delay[] = [];
  readonly #releases = new Set<() => void>();

  /** How many requests are held now. */
  get held(): number {
    return this.#releases.size;
  }

  add(delay: Delay): void {
    this.#delays.push(delay);
  }

  /** Also lets the held requests through. */
  clear(): void {
    this.#delays.length = 0;
    for (const release of this.#releases) release();
  }

  find(line: string): Delay | undefined {
    return this.#delays.findLast(({ match }) => match?.test(line) ?? true);
  }

  /** Also ends when the bot hangs up. */
  hold({ ms }: Delay, response: ServerResponse): Promise<void> {
    return new Promise((resolve) => {
      const release = (): void => {
        clearTimeout(timer);
        this.#releases.delete(release);
        resolve();
      };
      const timer = ms === undefined ? undefined : setTimeout(release, ms);
      this.#releases.add(release);
      response.once("close", release);
    });
  }
}
