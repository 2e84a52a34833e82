// A SQLite statement freezes the process while it runs, so work on a whole server goes a few players at a time.
import { setTimeout as sleep } from "node:timers/promises";
import type { Scope } from "../services/admin/resets.ts";
import type { Database } from "./database.ts";

/** How a long job shares the process: the players in one step, and the pause before the next. */
export interface Pace {
  readonly players: number;
  pause(database: Database): Promise<void>;
}

/** A millisecond lets a waiting command take all its turns of the event loop, where `setImmediate` gives it one. */
export const READING: Pace = { players: 200, pause: () => sleep(1) };

/** Each score and listing is on an index page of its own, so a few players make for a lot of log. */
export const WRITING: Pace = {
  players: 25,
  async pause(database) {
    await READING.pause(database);
    await database.checkpoint();
    await READING.pause(database);
  },
};

/** A filter for some of a server's players, on accounts or saves. */
export interface Range {
  readonly guildId: string;
  readonly userId: string | { readonly gt: string; readonly lte?: string };
}

/** Ranges that together cover a scope's players. Everything else gets a turn between one and the next. */
export async function* rangesOf(
  database: Database,
  guildId: string,
  { userId }: Scope = {},
  pace = READING,
): AsyncGenerator<Range> {
  if (userId !== undefined) return yield { guildId, userId };
  for (let gt = ""; ; await pace.pause(database)) {
    const last = await database.read((client) =>
      client.account.findFirst({
        where: { guildId, userId: { gt } },
        orderBy: { userId: "asc" },
        skip: pace.players - 1,
        select: { userId: true },
      }),
    );
    if (!last) return yield { guildId, userId: { gt } };
    yield { guildId, userId: { gt, lte: last.userId } };
    gt = last.userId;
  }
}

export function isLast({ userId }: Range): boolean {
  return typeof userId === "string" || userId.lte === undefined;
}

/** A filter for the campaigns of a range that are in a scope and not reset. */
export function livingIn(range: Range, { world }: Scope): Range & { resetId: null; world?: string } {
  return { ...range, resetId: null, ...(world !== undefined && { world }) };
}
