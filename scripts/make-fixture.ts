// Plays a few rich campaigns through the sandbox, and writes the database to tests/fixtures as SQL, named for the
// newest migration. Run it once for each schema version, before its release; a released fixture is never rewritten.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { createLog } from "../src/log.ts";
import { startBot } from "../src/main.ts";
import { packagePath } from "../src/package-root.ts";
import { startSandbox } from "../src/sandbox/sandbox.ts";
import { readSettings } from "../src/settings.ts";
import { readSqlite } from "../src/store/sqlite/file.ts";
import { readSchema } from "../src/store/sqlite/migrations.ts";
import { playCampaigns } from "./fixture/campaigns.ts";

function insertsOf(sqlite: Sqlite.Database, table: string): string[] {
  const columns = sqlite.prepare<[string], string>("SELECT name FROM pragma_table_info(?)").pluck().all(table);
  const values = columns.map((column) => `quote("${column}")`).join(" || ', ' || ");
  const rows = sqlite.prepare<[], string>(`SELECT ${values} FROM "${table}"`).pluck().all();
  if (rows.length > 0) return [`INSERT INTO "${table}" VALUES\n${rows.map((row) => `(${row})`).join(",\n")};`];
  console.warn(`The table ${table} is empty: play something in scripts/fixture/campaigns.ts that fills it.`);
  return [];
}

function dump(sqlite: Sqlite.Database): string {
  const objects = sqlite
    .prepare<[], { type: string; name: string; sql: string }>(
      "SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid",
    )
    .all();
  const statements = objects.flatMap(({ type, name, sql }) => [
    `${sql};`,
    ...(type === "table" ? insertsOf(sqlite, name) : []),
  ]);
  return ["-- Written by scripts/make-fixture.ts.", "PRAGMA foreign_keys = OFF;", ...statements, ""].join("\n");
}

const folder = mkdtempSync(join(tmpdir(), "vale-do-ipe-"));
const database = join(folder, "game.db");
const sandbox = await startSandbox({ responseWindowMs: 30_000 });
const log = createLog("warn");
const bot = await startBot({
  settings: {
    ...readSettings({ DISCORD_API_URL: sandbox.apiUrl }),
    DISCORD_TOKEN: sandbox.token,
    DATABASE_URL: `file:${database}`,
  },
  log,
  slipMs: 0,
  onFatal: (reason) => log.error(reason),
});

try {
  const players = await playCampaigns(sandbox, bot.play).finally(() => bot.stop());
  readSqlite(database, (sqlite) => {
    const fixture = packagePath("tests", "fixtures", `${readSchema(sqlite).applied.toSorted().at(-1)}`);
    writeFileSync(`${fixture}.sql`, dump(sqlite));
    const lines = [{ at: Date.now() }, ...players].map((line) => `${JSON.stringify(line)}\n`);
    writeFileSync(`${fixture}.jsonl`, lines.join(""));
    console.log(`Wrote ${fixture}.sql and .jsonl`);
  });
} finally {
  await sandbox.close();
  rmSync(folder, { recursive: true });
}
