import assert from "node:assert/strict";
import type { Reply } from "../../src/sandbox/sandbox.ts";

/** The bot died before it answered. */
class Unanswered extends Error {}

export function answerTo(sent: Promise<Reply>): Promise<Reply> {
  return sent.catch((cause: unknown) => {
    throw new Unanswered("The bot did not answer", { cause });
  });
}

/** Does one kind of step again and again, and keeps count of those that the bot acknowledged. */
export class Worker {
  readonly kind: string;
  /** Steps that the bot said it had done, or that were found done after a crash. */
  done = 0;
  readonly #step: (number: number) => Promise<unknown>;

  constructor(kind: string, step: (number: number) => Promise<unknown>) {
    this.kind = kind;
    this.#step = step;
  }

  /** It ends with one step unanswered, which may be on disk or not. */
  async workUntilCrash(): Promise<void> {
    try {
      for (; ; this.done++) await this.#step(this.done);
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
    }
  }

  /** Takes the number of steps that are on disk, and returns whether the unanswered one is among them. */
  settle(stored: number): boolean {
    const landed = stored === this.done + 1;
    assert.ok(landed || stored === this.done, `${this.done} ${this.kind} were acknowledged, but ${stored} are on disk`);
    this.done = stored;
    return landed;
  }
}

export interface Crew {
  readonly workers: readonly Worker[];
  /** Checks what is on disk after a restart. Resolves to the number of steps that were saved but not answered. */
  audit(): Promise<number>;
}
