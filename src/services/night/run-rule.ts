import { attempt, type Outcome } from "../kernel/attempt.ts";
import { requireGame, type Session } from "../kernel/game.ts";
import { passOut } from "./sleep.ts";

/** As `attempt`. If the first player tried a game action at the last chance, they pass out instead. */
export function runRule<Result>(sessions: readonly Session[], rule: (...drafts: Session[]) => Result): Outcome<Result> {
  const outcome = attempt(sessions, rule);
  const [first] = sessions;
  if (first && outcome.refusal?.reason.key === "refusal.collapsed") passOut(requireGame(first));
  return outcome;
}
