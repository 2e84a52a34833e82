import { accessSync, constants, existsSync, statSync } from "node:fs";
import { inspectPostgres } from "../../store/postgres/driver.ts";
import { readSqlite } from "../../store/sqlite/file.ts";
import { inspectSqlite } from "../../store/sqlite/inspect.ts";
import { refuseIfLost } from "../../store/sqlite/loss.ts";
import { readSchema } from "../../store/sqlite/migrations.ts";
import { databaseFile } from "../modes.ts";
import { type Diagnosis, failure, ok, warning } from "./diagnosis.ts";

const READABLE_BY_ALL = 0o004;

export function checkAccess(path: string): Diagnosis | undefined {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return undefined;
  } catch {
    return failure(`This user cannot write to ${path}. Run as its owner, or set another DATABASE_URL.`);
  }
}

function checkContents(file: string): Diagnosis {
  const { saves = 0 } = inspectSqlite(file, 'Check DATABASE_URL, or stop the bot and run "vale-do-ipe restore".');
  if (process.platform !== "win32" && statSync(file).mode & READABLE_BY_ALL) {
    return warning(`Any user of this machine can read ${file}. Run chmod 600 on it.`);
  }
  return ok(`${file} is sound (saves: ${saves}).`);
}

export async function checkDatabase(url: string): Promise<Diagnosis> {
  const file = databaseFile(url);
  if (!file) return inspectPostgres(url).then(() => ok("PostgreSQL answers."));
  refuseIfLost(file);
  if (!existsSync(file)) return ok(`${file} will be created at the first start.`);
  return checkAccess(file) ?? checkContents(file);
}

export async function checkMigrations(url: string): Promise<Diagnosis> {
  const file = databaseFile(url);
  if (file && !existsSync(file)) return ok("The first start applies them.");
  const { pending } = file ? readSqlite(file, readSchema) : await inspectPostgres(url);
  return ok(pending.length > 0 ? `The next start applies ${pending.length} more.` : "All are applied.");
}
