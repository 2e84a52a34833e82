import type { Session } from "./game.ts";
import { Refusal } from "./refusal.ts";
import { draftOf } from "./save.ts";

/** How a rule ended, and the sessions as they then stand. */
export type Outcome<Result> = { readonly sessions: readonly Session[] } & (
  | { readonly result: Result; readonly refusal?: undefined }
  | { readonly refusal: Refusal }
);

/** Runs a rule on drafts, so that a refusal leaves nothing half done. */
export function attempt<Result>(sessions: readonly Session[], rule: (...drafts: Session[]) => Result): Outcome<Result> {
  const drafts = sessions.map((session): Session => ({ ...session, account: draftOf(session.account), events: [] }));
  try {
    return { sessions: drafts, result: rule(...drafts) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { sessions, refusal: error };
  }
}
