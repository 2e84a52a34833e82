// What a week's goal keeps whatever becomes of the campaigns that helped: its target, and the most points that it had.
import type { Client, Database } from "./database.ts";
import { type Board, livingTallies } from "./scores.ts";

export interface GoalRow {
  readonly target: number;
  readonly peak: number;
}

export async function readGoals(database: Database, guildId: string, boards: string[]): Promise<Map<string, GoalRow>> {
  const rows = await database.read((client) => client.goal.findMany({ where: { guildId, board: { in: boards } } }));
  return new Map(rows.map(({ board, target, peak }) => [board, { target, peak: Number(peak) }]));
}

/** Takes the peak up to the board's present sum. The first target stored stays. */
export async function keepGoal(client: Client, { guildId, board }: Board, target: number): Promise<void> {
  await client.$executeRaw`
    INSERT INTO "Goal" ("guildId", "board", "target", "peak")
    VALUES (${guildId}, ${board}, ${target},
      (SELECT CAST(COALESCE(SUM("sum"), 0) AS BIGINT) ${livingTallies({ guildId, boards: [board] })}))
    ON CONFLICT ("guildId", "board") DO UPDATE SET "peak" = excluded."peak" WHERE excluded."peak" > "Goal"."peak"`;
}
