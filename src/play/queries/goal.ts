import type { Write } from "../../admin/log.ts";
import { goalBoard, type Progress, targetAfter } from "../../services/together/goal.ts";
import { keepGoal, readGoals } from "../../store/goals.ts";
import { readTallies } from "../../store/scores.ts";
import type { Play } from "../play.ts";

/** For the commit of a delivery, so that a goal is on disk as met by the time that anybody is told. */
export function keepingGoal(guildId: string, { week, target }: Progress): Write {
  return (client) => keepGoal(client, { guildId, board: goalBoard(week) }, target);
}

/** How a server's goal stands in a week, and how it ended the week before. The first look at a week fixes its target. */
export async function goalProgress(
  { database }: Play,
  guildId: string,
  week: number,
): Promise<{ current: Progress; last: Progress }> {
  const boards = [week, week - 1, week - 2].map(goalBoard);
  const tallies = await readTallies(database, guildId, boards);
  const goals = await readGoals(database, guildId, boards);

  async function progressIn(of: number): Promise<Progress> {
    const sum = tallies.get(goalBoard(of))?.sum ?? 0;
    const kept = goals.get(goalBoard(of));
    const { target, peak } = kept ?? { target: targetAfter(tallies.get(goalBoard(of - 1))?.count ?? 0), peak: 0 };
    const progress = { week: of, target, points: peak >= target ? Math.max(peak, sum) : sum };
    // An undone reset raises the sum with no delivery.
    if (!kept || sum > peak) await database.write(keepingGoal(guildId, progress));
    return progress;
  }
  return { current: await progressIn(week), last: await progressIn(week - 1) };
}
