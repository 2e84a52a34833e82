// Copies of a SQLite database, made while it is in use, in a folder beside it.
import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { StartupError } from "../../startup-error.ts";
import { createPrivateFile, isMissingOrEmpty, readSqlite } from "./file.ts";

export type BackupReason = "scheduled" | "manual" | "before-upgrade" | "before-restore" | "rescued";

export interface Backup {
  readonly path: string;
  readonly at: number;
  readonly reason: BackupReason;
}

/** What follows the database's own name. The last group is for the side files of a backup, and for unfinished ones. */
const NAME = /^-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z-]+)\.db(.*)$/;

/** No backup takes this long, so an unfinished one this old was cut short. */
const ABANDONED_AFTER_MS = 3_600_000;

const stemOf = (database: string): string => basename(database, extname(database));

export const backupFolder = (database: string): string => join(dirname(database), "backups");

export function backupPath(database: string, reason: BackupReason, at = Date.now()): string {
  const time = new Date(at).toISOString().replaceAll(":", "-");
  return join(backupFolder(database), `${stemOf(database)}-${time}-${reason}.db`);
}

function listFiles(database: string): (Backup & { readonly suffix: string })[] {
  const folder = backupFolder(database);
  const stem = stemOf(database);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(stem)) : [];
  return names
    .flatMap((name) => {
      const [, hour, minute, second, reason, suffix = ""] = NAME.exec(name.slice(stem.length)) ?? [];
      const at = Date.parse(`${hour}:${minute}:${second}`);
      return reason ? [{ path: join(folder, name), at, reason: reason as BackupReason, suffix }] : [];
    })
    .sort((a, b) => b.at - a.at);
}

/** Newest first. */
export function listBackups(database: string): Backup[] {
  return listFiles(database).filter(({ suffix }) => suffix === "");
}

/** Newest first. One dated in the future, by a clock that was wrong, must not hold the next ones back. */
export function scheduledBackups(database: string, now: number): Backup[] {
  return listBackups(database).filter(({ reason, at }) => reason === "scheduled" && at <= now);
}

/** Keeps the newest scheduled backups. The others never push one out, and go once they are older than them all. */
export function pruneBackups(database: string, keep: number, now: number): void {
  const oldestKept = scheduledBackups(database, now)[keep - 1]?.at ?? 0;
  for (const { path, at, suffix } of listFiles(database)) {
    const abandoned = suffix.startsWith(".partial") && now - at > ABANDONED_AFTER_MS;
    if (at < oldestKept || abandoned) rmSync(path, { force: true });
  }
}

function flush(path: string, mode: "r" | "r+"): void {
  const descriptor = openSync(path, mode);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A rename that survives a power cut. */
export function moveDurably(from: string, to: string): void {
  flush(from, "r+");
  renameSync(from, to);
  // Windows cannot open a folder.
  if (process.platform !== "win32") flush(dirname(to), "r");
}

/** The first thing that SQLite finds wrong with a file, if anything. */
export function findDamage(path: string): string | undefined {
  return readSqlite(path, (sqlite) => {
    const verdict = String(sqlite.pragma("integrity_check(1)", { simple: true }));
    if (verdict !== "ok") return verdict.replace(/\s+/g, " ");
    return sqlite.prepare("PRAGMA foreign_key_check").get() ? "some rows belong to no save" : undefined;
  });
}

/** One consistent moment of a database, as a single checked file. It holds up no writer, and appears whole or not at all. */
export function writeSnapshot(database: string, target: string): void {
  const partial = `${target}.partial`;
  try {
    // A copy of nothing would count as a backup, and push a good one out.
    if (isMissingOrEmpty(database)) throw new Error("it is missing or empty");
    rmSync(partial, { force: true });
    createPrivateFile(partial);
    readSqlite(database, (sqlite) => sqlite.prepare("VACUUM INTO ?").run(partial));
    const damage = findDamage(partial);
    if (damage) throw new Error(damage);
    moveDurably(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new StartupError(
      `Could not copy ${database} to ${target}: ${(error as Error).message}. Run "vale-do-ipe doctor".`,
    );
  }
}

/** Returns the backup's path. */
export function backUp(database: string, reason: BackupReason, at = Date.now()): string {
  const path = backupPath(database, reason, at);
  writeSnapshot(database, path);
  return path;
}
