import { requireGame, type Visit } from "./game.ts";
import { Refusal } from "./refusal.ts";
import { draftOf } from "./save.ts";

/** How a rule ended, and the visits as they then stand. */
export type Outcome<Result> = { readonly visits: readonly Visit[] } & (
  | { readonly result: Result; readonly refusal?: undefined }
  | { readonly refusal: Refusal }
);

/** Runs a rule on drafts, so that a refusal leaves nothing half done. A refusal's consequence falls on the first player. */
export function attempt<Result>(visits: readonly Visit[], rule: (...drafts: Visit[]) => Result): Outcome<Result> {
  const drafts = visits.map((visit): Visit => ({ ...visit, account: draftOf(visit.account), events: [] }));
  try {
    return { visits: drafts, result: rule(...drafts) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (visits[0]) error.sequel.consequence?.(requireGame(visits[0]));
    return { visits, refusal: error };
  }
}
