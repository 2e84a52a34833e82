import { checkDatabase, checkMigrations } from "../hosting/checks/database.ts";
import { type Diagnosis, failure, ok, warning } from "../hosting/checks/diagnosis.ts";
import { checkBackups, checkDisk } from "../hosting/checks/disk.ts";
import { checkSaves } from "../hosting/checks/saves.ts";
import { checkToken } from "../hosting/checks/token.ts";
import { loadSettings } from "../hosting/env-file.ts";
import { databaseFile, maintainedDatabaseUrl } from "../hosting/modes.ts";
import { findCanvasProblem } from "../pictures/canvas.ts";
import { readSettings } from "../settings.ts";
import { asTyped } from "./as-typed.ts";

const LABELS = { ok: "ok  ", warning: "warn", failure: "FAIL" } satisfies Record<Diagnosis["level"], string>;

/** Prints a check's diagnosis, and says whether the bot can run in spite of it. */
async function report(topic: string, check: () => Diagnosis | Promise<Diagnosis>): Promise<boolean> {
  const { level, text } = await Promise.resolve()
    .then(check)
    .catch((error: Error) => failure(error.message));
  console.log(`${LABELS[level]}  ${topic.padEnd(11)} ${asTyped(text)}`);
  return level !== "failure";
}

function checkSettings(): Diagnosis {
  const warnings: string[] = [];
  loadSettings((text) => warnings.push(text));
  return warnings.length > 0 ? warning(warnings.join(" ")) : ok("All are valid.");
}

function checkPictures(): Diagnosis {
  const problem = findCanvasProblem();
  if (!problem) return ok("They can be drawn.");
  return warning(`The game plays without them: ${problem}. Run "npm ci --include=optional" on this machine.`);
}

/** Changes nothing, so it is safe beside a running bot. */
export async function main(): Promise<number> {
  if (!(await report("settings", checkSettings))) return 1;
  const settings = readSettings(process.env);
  const url = maintainedDatabaseUrl(settings);
  const file = databaseFile(url);

  const passed = [
    await report("token", () => checkToken(settings)),
    (await report("database", () => checkDatabase(url))) &&
      (await report("migrations", () => checkMigrations(url))) &&
      (await report("saves", () => checkSaves(url))),
    !file || (await report("disk", () => checkDisk(file))),
    await report("backups", () => checkBackups(file, settings.BACKUP_HOURS, Date.now())),
    await report("pictures", checkPictures),
  ];
  return passed.includes(false) ? 1 : 0;
}
