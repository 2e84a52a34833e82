import { type BatchEntry, batched } from "./batcher.ts";
import { ACCOUNT_STATEMENTS, type RowChange } from "./changes.ts";
import { type Client, Conflict, type Database } from "./database.ts";
import { OUTBOX_STATEMENTS } from "./outbox.ts";
import { type Statement, sqlOf } from "./statements.ts";
import type { ColumnValue } from "./tables.ts";

const STATEMENTS = [...ACCOUNT_STATEMENTS, ...OUTBOX_STATEMENTS];

/** Larger batches save little more, and hold up everything else for longer. */
export const MAX_BATCH = 200;

/** What one `play` changed. It is written whole or not at all. */
export interface Unit {
  readonly rows: readonly RowChange[];
  /** More to write in the same transaction, such as an admin's entry in the log. */
  readonly alongside?: ((client: Client) => Promise<unknown>) | undefined;
}

/** Resolves once the unit is on disk. Units that come together share a few statements and one fsync. */
export type Commit = (unit: Unit) => Promise<void>;

export function createCommit(database: Database, onBatch: (units: number) => void): Commit {
  const texts = new Map(STATEMENTS.map((statement) => [statement, sqlOf(statement, database.dialect.jsonRows)]));

  async function execute(client: Client, statement: Statement, rows: readonly ColumnValue[][]): Promise<void> {
    const touched = await database.runPrepared(client, texts.get(statement) ?? "", rows);
    if (statement.guarded && touched !== rows.length) throw new Conflict("A row changed since it was read");
  }

  async function writeRows(client: Client, units: readonly Unit[]): Promise<void> {
    const rowsOf = new Map<Statement, ColumnValue[][]>(STATEMENTS.map((statement) => [statement, []]));
    for (const unit of units) for (const [statement, row] of unit.rows) rowsOf.get(statement)?.push(row);
    const sent: Promise<void>[] = [];
    for (const [statement, rows] of rowsOf) {
      if (rows.length === 0) continue;
      sent.push(execute(client, statement, rows));
      if (!database.dialect.pipelines) await sent.at(-1);
    }
    // The first failure is the cause of any after it.
    for (const result of await Promise.allSettled(sent)) if (result.status === "rejected") throw result.reason;
  }

  async function settle(jobs: readonly BatchEntry<Unit, void>[]): Promise<void> {
    /** The job whose `alongside` is running, and so the one at fault if that throws. */
    let suspect: BatchEntry<Unit, void> | undefined;
    try {
      const units = jobs.map((job) => job.input);
      await database.write(async (client) => {
        suspect = undefined;
        await writeRows(client, units);
        for (const job of jobs.filter(({ input }) => input.alongside)) {
          suspect = job;
          await job.input.alongside?.(client);
        }
        suspect = undefined;
      });
      onBatch(jobs.length);
      for (const job of jobs) job.resolve();
    } catch (error) {
      if (suspect && jobs.length > 1) {
        suspect.reject(error);
        await settle(jobs.filter((job) => job !== suspect));
      } else if (error instanceof Conflict && jobs.length > 1) {
        // Halving finds the unit at fault, and lets the others through.
        await settle(jobs.slice(0, jobs.length >> 1));
        await settle(jobs.slice(jobs.length >> 1));
      } else {
        for (const job of jobs) job.reject(error);
      }
    }
  }

  return batched(MAX_BATCH, settle);
}
