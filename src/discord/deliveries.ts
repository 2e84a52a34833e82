import type { Visit } from "../services/game.ts";
import { activeSave } from "../services/save.ts";

/**
 * The notices that are in a reply on its way, by save. They stay stored until that reply has arrived, and meanwhile
 * this keeps them out of the next one.
 */
export class Deliveries {
  readonly #upTo = new Map<number, number>();

  readonly noticesShown = ({ account }: Visit): number => this.#upTo.get(activeSave(account)?.id ?? 0) ?? 0;

  /** Returns what ends the delivery: call it once the notices are cleared, or the reply has failed. */
  begin(saveId: number, upToNumber: number): () => void {
    this.#upTo.set(saveId, upToNumber);
    return () => {
      if (this.#upTo.get(saveId) === upToNumber) this.#upTo.delete(saveId);
    };
  }
}
