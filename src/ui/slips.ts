// A second tap lands on whatever took the first button's place. So a button that costs something carries the
// instant at which it was drawn, and a tap that comes too soon after it does nothing.
import { SLIP_MS } from "../content/vocabulary.ts";
import type { Now } from "../time.ts";

/** An id has little room, so only the instant's last five base-36 digits are kept. They come round every 17 hours. */
const CYCLE_MS = 36 ** 5;

export class SlipGuard {
  readonly #now: Now;
  readonly #slipMs: number;

  constructor(now: Now, slipMs = SLIP_MS) {
    this.#now = now;
    this.#slipMs = slipMs;
  }

  stamp(): string {
    return (Math.floor(this.#now()) % CYCLE_MS).toString(36);
  }

  isSlip(drawnAt: string | undefined): boolean {
    if (drawnAt === undefined) return false;
    return (this.#now() - Number.parseInt(drawnAt, 36)) % CYCLE_MS < this.#slipMs;
  }
}
