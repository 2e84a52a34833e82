import { existsSync, readdirSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { backUpIfDue, startBackups } from "../../src/hosting/backup-schedule.ts";
import { checkBackups, judgeSpace } from "../../src/hosting/checks/disk.ts";
import { createLog } from "../../src/log.ts";
import { backUp, backupFolder, backupPath, listBackups } from "../../src/store/sqlite/backups.ts";
import { contentsOf, fixtureDatabase, query } from "../fixtures/fixture.ts";

const HOUR = 3_600_000;
const policy = { BACKUP_HOURS: 24, BACKUP_KEEP: 2 };
const hours = (count) => Date.UTC(2027, 0, 1) + count * HOUR;
const listed = (path) => listBackups(path).map(({ reason, at }) => `${reason} ${(at - hours(0)) / HOUR}`);

test("one is made a day however often the bot starts, and the newest are kept", async () => {
  const path = fixtureDatabase();
  const made = [];
  for (const hour of [0, 1, 23, 24, 30, 100]) if (await backUpIfDue(path, policy, hours(hour))) made.push(hour);
  expect(made).toEqual([0, 24, 100]);
  expect(listed(path)).toEqual(["scheduled 100", "scheduled 24"]);
  expect(contentsOf(listBackups(path)[0].path)).toEqual(contentsOf(path));
});

test("other backups push none out, and go once they are the oldest", async () => {
  const path = fixtureDatabase();
  backUp(path, "before-upgrade", hours(0));
  await backUpIfDue(path, policy, hours(1));
  for (const hour of [2, 3]) backUp(path, "manual", hours(hour));
  expect(listed(path)).toHaveLength(4);
  await backUpIfDue(path, policy, hours(25));
  expect(listed(path)).toEqual(["scheduled 25", "manual 3", "manual 2", "scheduled 1"]);
});

test("pruning removes what a crash left, and nothing that is not its own", async () => {
  const path = fixtureDatabase();
  backUp(path, "scheduled", hours(0));
  const strangers = [`${backupFolder(path)}/game-before-the-party.db`, backupPath(`${path}2.db`, "manual", hours(-9))];
  const abandoned = `${backupPath(path, "scheduled", hours(5))}.partial`;
  for (const file of [...strangers, abandoned]) writeFileSync(file, "");
  await backUpIfDue(path, policy, hours(24));
  expect([...strangers, abandoned].map(existsSync)).toEqual([true, true, false]);
});

test("a backup dated in the future holds none back", async () => {
  const path = fixtureDatabase();
  backUp(path, "scheduled", hours(9000));
  await backUpIfDue(path, { ...policy, BACKUP_KEEP: 1 }, hours(0));
  expect(listed(path)).toEqual(["scheduled 9000", "scheduled 0"]);
});

test("a backup made during writes is of one moment, and none of them waits", async () => {
  const path = fixtureDatabase();
  const writer = new Sqlite(path, { timeout: 0 });
  onTestFinished(() => writer.close());
  writer.exec('UPDATE "Save" SET "gold" = 1; UPDATE "Holding" SET "count" = 1');
  let writes = 0;
  const writing = setInterval(() => {
    writer.exec('BEGIN; UPDATE "Save" SET "gold" = "gold" + 1; UPDATE "Holding" SET "count" = "count" + 1; COMMIT');
    writes += 1;
  });
  await backUpIfDue(path, policy, hours(0)).finally(() => clearInterval(writing));

  expect(writes).toBeGreaterThan(0);
  expect(
    query(listBackups(path)[0].path, 'SELECT "gold" FROM "Save" UNION SELECT "count" FROM "Holding"'),
  ).toHaveLength(1);
});

test("a failed backup is logged, and the older ones stay", async () => {
  const path = fixtureDatabase();
  backUp(path, "scheduled", 0);
  writeFileSync(path, "no longer a database".repeat(100));
  const logs = [];
  const log = createLog("info", { write: (line) => logs.push(JSON.parse(line)) });
  await startBackups(path, { ...policy, BACKUP_KEEP: 1 }, log).stop();
  expect(logs).toMatchObject([{ level: 50, err: { message: expect.stringContaining("not a database") } }]);
  expect(readdirSync(backupFolder(path))).toHaveLength(1);
});

test("the doctor notices backups that have stopped, and a disk that is filling", () => {
  const path = fixtureDatabase();
  backUp(path, "scheduled", hours(0));
  expect([47, 48].map((hour) => checkBackups(path, 24, hours(hour)).level)).toEqual(["ok", "warning"]);
  expect([1e9, 2e8, 1e7].map((free) => judgeSpace(free, 1e8).level)).toEqual(["ok", "warning", "failure"]);
});
