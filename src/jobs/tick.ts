import type { Logger } from "pino";
import type { Play } from "../play/play.ts";
import { activeGame, type Game } from "../services/kernel/game.ts";
import { duePlayers, type Shard } from "../store/clocks.ts";
import { MAX_BATCH } from "../store/commit.ts";
import { keyOf } from "../store/load.ts";

/** A command that arrives in the middle of a long tick waits for this many saves at most. */
const SAVES_AT_A_TIME = 2 * MAX_BATCH;
const SAVES_A_QUERY = 2000;

export interface TickOptions {
  readonly play: Play;
  readonly log: Logger;
  /** Asked before each batch: whether the shard is still being served. */
  readonly goOn: () => boolean | Promise<boolean>;
  /** Told of each game that reached a milestone, once that is on disk. */
  readonly onAdvanced: (game: Game) => void;
}

/** Advances the saves that are due. `play` catches a clock up before any rule, so the rule here is to do nothing. */
export async function advanceDueSaves(shard: Shard, { play, log, goOn, onAdvanced }: TickOptions): Promise<void> {
  const startedAt = play.steadyNow();
  // A save that fails stays due: it is passed over until the next tick, and cannot hold up those behind it.
  const tried = new Set<string>();
  let failures = 0;
  for (;;) {
    const found = await duePlayers(play.database, shard, startedAt, SAVES_A_QUERY + failures);
    const due = found.filter((player) => !tried.has(keyOf(player)));
    if (due.length === 0) return;
    while (due.length > 0) {
      if (!(await goOn())) return;
      const advancing = due.splice(0, SAVES_AT_A_TIME).map(async (player) => {
        tried.add(keyOf(player));
        const { sessions } = await play.run([player], () => undefined);
        const game = sessions[0] && activeGame(sessions[0]);
        if (game) onAdvanced(game);
      });
      const failed = (await Promise.allSettled(advancing)).filter((result) => result.status === "rejected");
      if (failed[0]) log.error({ err: failed[0].reason, saves: failed.length }, "Could not advance due saves");
      failures += failed.length;
    }
  }
}
