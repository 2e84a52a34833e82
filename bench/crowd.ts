// Fills a server quickly: a few players go through the game's own unit of work, and the database copies them.
import { Prisma } from "../src/generated/prisma/client.ts";
import type { Play } from "../src/play/play.ts";
import type { Client } from "../src/store/database.ts";
import { CHILD_TABLES } from "../src/store/tables.ts";
import { type Crowd, populate, userIdOf } from "../tests/support/saves.ts";

const ORIGINALS = 1000;

/** Writes each row `copies` more times. A changed column is SQL in which "copy" counts from 1. */
function copyRows(client: Client, table: string, copies: number, changed: Record<string, string>): Promise<number> {
  const columns = Object.keys(Prisma[`${table as Prisma.ModelName}ScalarFieldEnum`]);
  return client.$executeRawUnsafe(`
    WITH RECURSIVE copies("copy") AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT "copy" + 1 FROM copies WHERE "copy" < ${copies})
    INSERT INTO "${table}" (${columns.map((column) => `"${column}"`).join()})
    SELECT ${columns.map((column) => changed[column] ?? `"${column}"`).join()} FROM "${table}" CROSS JOIN copies`);
}

/** The database must have no other players. A size over 1,000 is rounded down to thousands. */
export async function populateByCopying(play: Play, crowd: Crowd, isPostgres: boolean): Promise<void> {
  await populate(play, { ...crowd, size: Math.min(crowd.size, ORIGINALS) });
  const copies = Math.floor(crowd.size / ORIGINALS) - 1;
  if (copies < 1) return;
  await play.database.write(async (client) => {
    const { _min: first, _max: last } = await client.save.aggregate({ _min: { id: true }, _max: { id: true } });
    const earlier = (column: string): string => `"${column}" - "copy" * ${Number(last.id) - Number(first.id) + 1}`;
    const changed = {
      id: earlier("id"),
      saveId: earlier("saveId"),
      activeSaveId: earlier("activeSaveId"),
      userId: `CAST(CAST("userId" AS BIGINT) + "copy" * ${BigInt(userIdOf(ORIGINALS)) - BigInt(userIdOf(0))} AS TEXT)`,
      value: '"value" + "copy"',
    };
    // PostgreSQL slows with each update of one row in a transaction, so there the tallies are added up afterwards.
    if (isPostgres) await client.$executeRaw`ALTER TABLE "Score" DISABLE TRIGGER USER`;
    for (const table of ["Account", "Save", ...CHILD_TABLES.map(({ name }) => name)]) {
      await copyRows(client, table, copies, changed);
    }
    if (!isPostgres) return;
    await client.$executeRaw`ALTER TABLE "Score" ENABLE TRIGGER USER`;
    await client.tally.deleteMany();
    await client.$executeRaw`
      INSERT INTO "Tally" SELECT "guildId", "board", "world", "era", SUM("value"), COUNT(*) FROM "Score" GROUP BY 1, 2, 3, 4`;
  });
  // As autovacuum would have left a server that grew over months.
  if (isPostgres) await play.database.read((client) => client.$executeRaw`VACUUM ANALYZE`);
}
