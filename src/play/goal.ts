import { goalBoard, type Progress, progressOf, type Tally } from "../services/together/goal.ts";
import { readTallies } from "../store/scores.ts";
import type { Play } from "./play.ts";

/** How a server's goal stands in a week, and how it ended the week before. */
export async function goalProgress(
  { database }: Play,
  guildId: string,
  week: number,
): Promise<{ current: Progress; last: Progress }> {
  const tallies = await readTallies(database, guildId, [week, week - 1, week - 2].map(goalBoard));
  const tallyOf = (of: number): Tally => {
    const { sum = 0, count = 0 } = tallies.get(goalBoard(of)) ?? {};
    return { points: sum, helpers: count };
  };
  const progress = (of: number): Progress => progressOf(of, tallyOf(of), tallyOf(of - 1));
  return { current: progress(week), last: progress(week - 1) };
}
