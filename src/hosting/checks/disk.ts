import { existsSync, statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { HOUR_MS } from "../../services/kernel/game.ts";
import { backupFolder, listBackups } from "../../store/sqlite/backups.ts";
import { checkAccess } from "./database.ts";
import { type Diagnosis, failure, ok, warning } from "./diagnosis.ts";

const MEGABYTE = 1_000_000;
/** For the write-ahead log and the day's growth. */
const HEADROOM_BYTES = 50 * MEGABYTE;

const megabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE).toLocaleString("en-US")} MB`;

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** An upgrade needs room for a backup, and as much again for the log of the tables that it rebuilds. */
export function judgeSpace(freeBytes: number, databaseBytes: number): Diagnosis {
  const free = `${megabytes(freeBytes)} are free`;
  const wanted = HEADROOM_BYTES + 2 * databaseBytes;
  if (freeBytes >= wanted) return ok(`${free}.`);
  const text = `Only ${free}; play, backups and upgrades need ${megabytes(wanted)}. Free some, or lower BACKUP_KEEP.`;
  return freeBytes < HEADROOM_BYTES ? failure(text) : warning(text);
}

export function checkDisk(file: string): Diagnosis {
  const folder = nearestExisting(dirname(file));
  if (!statSync(folder).isDirectory()) return failure(`${folder} is not a folder. Set another DATABASE_URL.`);
  const { bavail, bsize } = statfsSync(folder);
  return (
    checkAccess(folder) ??
    checkAccess(nearestExisting(backupFolder(file))) ??
    judgeSpace(bavail * bsize, existsSync(file) ? statSync(file).size : 0)
  );
}

/** `file` is undefined for PostgreSQL. */
export function checkBackups(file: string | undefined, everyHours: number, now: number): Diagnosis {
  if (!file) return warning("The bot does not back PostgreSQL up. Schedule pg_dump.");
  if (everyHours === 0) return warning("BACKUP_HOURS is 0, so none are scheduled. Unset it for one a day.");
  const [newest] = listBackups(file);
  if (!newest) return ok("None yet. The bot makes one when it starts.");
  const made = `The newest is from ${new Date(newest.at).toISOString()}`;
  if (now - newest.at < 2 * everyHours * HOUR_MS) return ok(`${made}, in ${backupFolder(file)}`);
  return warning(`${made}. If the bot has run since, look for errors in its log, and run "vale-do-ipe backup".`);
}
