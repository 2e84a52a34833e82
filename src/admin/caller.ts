import type { Language } from "../content/language.ts";
import type { Play } from "../play/play.ts";
import type { Session } from "../services/kernel/game.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import type { SquareFault } from "../services/kernel/server.ts";
import type { Write } from "./log.ts";

/** The parts of the running bot that the admin's work uses. */
export interface AdminTools {
  readonly play: Play;
  /** Posts a greeting in what is to be the square. Resolves to why Discord refused it, if it did. */
  greet(guildId: string, channelId: string, language: Language): Promise<SquareFault | undefined>;
}

/** Whoever asked for the work. Their units of work check that they may still ask, and throw a rule's refusal. */
export interface Caller {
  readonly bot: AdminTools;
  readonly player: PlayerKey;
  readonly language: Language;
  peek(userId?: string): Promise<Session>;
  transact<Result>(rule: (session: Session) => Result, alongside?: Write): Promise<Result>;
  together<Result>(
    userIds: readonly string[],
    rule: (mine: Session, ...theirs: Session[]) => Result,
    alongside?: Write,
  ): Promise<Result>;
}
