// A SQLite statement freezes the process while it runs, so work on a whole server goes a few players at a time.
import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { Scope } from "../services/admin/resets.ts";
import type { Database } from "./database.ts";

export const PLAYERS_AT_A_TIME = 200;

/** A filter for some of a server's players, on accounts or saves. */
export interface Range {
  readonly guildId: string;
  readonly userId: string | { readonly gt: string; readonly lte?: string };
}

/** Ranges that together cover a scope's players. Everything else gets a turn between one and the next. */
export async function* rangesOf(database: Database, guildId: string, { userId }: Scope = {}): AsyncGenerator<Range> {
  if (userId !== undefined) return yield { guildId, userId };
  for (let gt = ""; ; await yieldToOthers()) {
    const last = await database.read((client) =>
      client.account.findFirst({
        where: { guildId, userId: { gt } },
        orderBy: { userId: "asc" },
        skip: PLAYERS_AT_A_TIME - 1,
        select: { userId: true },
      }),
    );
    if (!last) return yield { guildId, userId: { gt } };
    yield { guildId, userId: { gt, lte: last.userId } };
    gt = last.userId;
  }
}

/** A filter for the campaigns of a range that are in a scope and not reset. */
export function livingIn(range: Range, { world }: Scope): Range & { resetId: null; world?: string } {
  return { ...range, resetId: null, ...(world !== undefined && { world }) };
}
