import { type KeysUnder, type ParamsFor, type Phrase, phrase } from "../../content/phrase.ts";
import type { Site } from "../../content/world.ts";

/** Ends a rule. Whatever the rule had done to its draft is dropped. */
export class Refusal extends Error {
  constructor(
    readonly reason: Phrase,
    /** For an action tried in the wrong place. */
    readonly worksAt?: Site,
  ) {
    super(reason.key);
  }
}

export function refuse<Name extends KeysUnder<"refusal">>(name: Name, ...params: ParamsFor<`refusal.${Name}`>): never {
  throw new Refusal(phrase(`refusal.${name}`, ...params));
}

/** Refuses a button that was made for an earlier day, turn or offer. A typed command has no stamp, and always passes. */
export function requireCurrent(stamp: number | undefined, current: number): void {
  if (stamp !== undefined && stamp !== current) refuse("stale");
}
