import { loadSettings } from "../hosting/env-file.ts";
import { DEFAULT_DATABASE_URL, maintainedDatabaseUrl } from "../hosting/modes.ts";
import { StartupError } from "../startup-error.ts";
import { isPostgresUrl } from "../store/open.ts";
import { transfer } from "../store/postgres/transfer.ts";

function showProgress(table: string, done: number, total: number): void {
  const line = `${table}: ${done} of ${total}`;
  if (process.stdout.isTTY) process.stdout.write(`\r${line}${done === total ? "\n" : ""}`);
  else if (done === total) console.log(line);
}

/** The operands are `[FILE] [URL]`. `DATABASE_URL` may stand for either, which keeps a password off the command line. */
export async function main(...operands: string[]): Promise<number> {
  const named = [...operands, maintainedDatabaseUrl(loadSettings())];
  const from = named.find((each) => !isPostgresUrl(each)) ?? DEFAULT_DATABASE_URL;
  const to = named.find(isPostgresUrl);
  if (!to || operands.some((operand) => operand !== from && operand !== to)) {
    throw new StartupError("A transfer takes one SQLite file and one postgresql://… URL.");
  }
  console.log(`Copying ${from} to PostgreSQL.`);
  const { saves } = await transfer({ from, to, onProgress: showProgress });
  console.log(`Copied and checked (saves: ${saves}). Start the bot with DATABASE_URL set to the PostgreSQL address.`);
  return 0;
}
