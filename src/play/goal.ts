import { goalBoard, type Tally } from "../services/together/goal.ts";
import { sumScores } from "../store/scores.ts";
import type { Play } from "./play.ts";
import { RecentReads } from "./recent-reads.ts";

const ROWS_SUMMED_ANEW = 500;

const tallies = new RecentReads<Tally & { rowsRead: number }>(({ rowsRead }) => rowsRead > ROWS_SUMMED_ANEW);

/** A large server's tally is shared for some seconds: whoever delivers adds to the one that they read beforehand. */
export function tallyOf(play: Play, guildId: string, week: number): Promise<Tally> {
  return tallies.get(play, `${guildId}:${week}`, async () => {
    const { sum, count, rowsRead } = await sumScores(play.database, guildId, goalBoard(week));
    return { points: sum, helpers: count, rowsRead };
  });
}
