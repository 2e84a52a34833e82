// The database as a file: where it is, and who may read it.
import { closeSync, existsSync, mkdirSync, openSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";

/** SQLite keeps its side files beside a link's target, so ours go there too. */
export function followLinks(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

export function isMissingOrEmpty(path: string): boolean {
  return !existsSync(path) || statSync(path).size === 0;
}

/** Creates an empty file that only its owner can read, unless it exists. SQLite gives its side files the same mode. */
export function createPrivateFile(path: string): void {
  // Closing a file that this process has open elsewhere would drop SQLite's locks on it.
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, "a", 0o600));
}

/** A read-only connection leaves the file's bytes alone, even where a crash left a log to be merged into it. */
export function readSqlite<Result>(path: string, read: (sqlite: Sqlite.Database) => Result): Result {
  const sqlite = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}
