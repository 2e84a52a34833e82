// The sandbox or Discord, a file or PostgreSQL: which of them the settings mean.
import { existsSync } from "node:fs";
import type { Settings } from "../settings.ts";
import { StartupError } from "../startup-error.ts";
import { isPostgresUrl, sqlitePathOf } from "../store/open.ts";

const DEFAULT_FILE = "data/vale-do-ipe.db";
const SANDBOX_FILE = "data/sandbox.db";

export const DEFAULT_DATABASE_URL = `file:${DEFAULT_FILE}`;
export const SANDBOX_DATABASE_URL = `file:${SANDBOX_FILE}`;

export function requireTokenInProduction({ DISCORD_TOKEN, NODE_ENV }: Settings): void {
  if (DISCORD_TOKEN || NODE_ENV !== "production") return;
  throw new StartupError("DISCORD_TOKEN is not set, and the sandbox does not run under NODE_ENV=production.");
}

/** The database to back up, restore or examine. It is the sandbox's only where there is no sign of a real bot. */
export function maintainedDatabaseUrl({ DISCORD_TOKEN, DATABASE_URL }: Settings): string {
  const onlySandbox = !DISCORD_TOKEN && !existsSync(DEFAULT_FILE) && existsSync(SANDBOX_FILE);
  return DATABASE_URL ?? (onlySandbox ? SANDBOX_DATABASE_URL : DEFAULT_DATABASE_URL);
}

/** Undefined for PostgreSQL. */
export function databaseFile(url: string): string | undefined {
  return isPostgresUrl(url) ? undefined : sqlitePathOf(url);
}

/** The file that `backup` and `restore` act on. */
export function requireDatabaseFile(settings: Settings): string {
  const path = databaseFile(maintainedDatabaseUrl(settings));
  if (path) return path;
  throw new StartupError("DATABASE_URL names PostgreSQL. Back it up with pg_dump, and restore it with pg_restore.");
}
