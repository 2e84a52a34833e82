// What a player has yet to hear of resets. It is on the account, since a reset may leave no campaign to hold a notice.
import { z } from "zod";
import { definePart, type PartHolder } from "../kernel/parts.ts";
import type { Account } from "../kernel/save.ts";

export const RESET_NEWS = "resetNews";
const MAX_WAITING = 6;

/** `campaigns` is 0 for a player who had only a run of the challenge. */
const newsSchema = z.object({ kind: z.enum(["reset", "undo"]), at: z.int(), campaigns: z.int() });
export type ResetNews = Readonly<z.output<typeof newsSchema>>;

const waiting = definePart(RESET_NEWS, z.array(newsSchema).catch([]), []);

export function tellOfReset(account: PartHolder, news: ResetNews): void {
  waiting.write(account, [...waiting.read(account), news].slice(-MAX_WAITING));
}

/** Oldest first. */
export function unheardResets(account: Account): readonly ResetNews[] {
  return waiting.read(account);
}

export function clearResetNews(account: Account, upTo: ResetNews): void {
  const later = waiting.read(account).filter(({ at }) => at > upTo.at);
  if (later.length > 0) waiting.write(account, later);
  else waiting.clear(account);
}
