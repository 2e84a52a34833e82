import type { Session } from "../services/kernel/game.ts";
import { activeSave } from "../services/kernel/save.ts";

interface NoticeDelivery {
  readonly upTo: number;
  /** Whether every notice up to that number has been shown, by this reply or those before it. */
  readonly allShown: Promise<boolean>;
}

/**
 * The notices that are in a reply on its way, by save. They stay stored until that reply has arrived, and meanwhile
 * this keeps them out of the next one.
 */
export class Deliveries {
  readonly #latest = new Map<number, NoticeDelivery>();

  readonly noticesShown = ({ account }: Session): number => this.#latest.get(activeSave(account)?.id ?? 0)?.upTo ?? 0;

  /** Calls `clear` once `showing` has succeeded, unless an earlier reply was lost with notices that this one left out. */
  async follow(saveId: number, upTo: number, showing: Promise<boolean>, clear: () => Promise<void>): Promise<void> {
    const replies = [showing.catch(() => false), this.#latest.get(saveId)?.allShown ?? true];
    const delivery = { upTo, allShown: Promise.all(replies).then((shown) => shown.every(Boolean)) };
    this.#latest.set(saveId, delivery);
    try {
      await showing;
      if (await delivery.allShown) await clear();
    } finally {
      if (this.#latest.get(saveId) === delivery) this.#latest.delete(saveId);
    }
  }
}
