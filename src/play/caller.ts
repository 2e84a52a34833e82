import type { Language } from "../content/language.ts";
import type { Session } from "../services/kernel/game.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import type { Play, RunOptions } from "./play.ts";

/** Whoever asked for the work. Their units of work check that they may still ask, and throw a rule's refusal. */
export interface Caller {
  readonly bot: { readonly play: Play };
  readonly player: PlayerKey;
  readonly language: Language;
  peek(userId?: string): Promise<Session>;
  transact<Result>(rule: (session: Session) => Result, alongside?: RunOptions["alongside"]): Promise<Result>;
  together<Result>(
    userIds: readonly string[],
    rule: (mine: Session, ...theirs: Session[]) => Result,
    alongside?: RunOptions["alongside"],
  ): Promise<Result>;
}
