import { databaseFile, maintainedDatabaseUrl } from "../hosting/modes.ts";
import type { Settings } from "../settings.ts";
import { StartupError } from "../startup-error.ts";

/** The file that `backup` and `restore` act on. */
export function requireDatabaseFile(settings: Settings): string {
  const path = databaseFile(maintainedDatabaseUrl(settings));
  if (path) return path;
  throw new StartupError("DATABASE_URL names PostgreSQL. Back it up with pg_dump, and restore it with pg_restore.");
}
