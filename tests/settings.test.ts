import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { expect, test } from "vitest";
import { packagePath } from "../src/package-root.ts";
import { readSettings, SETTING_NAMES } from "../src/settings.ts";

test("the defaults back up daily and open no port", () => {
  const settings = readSettings({ DISCORD_TOKEN: "", METRICS_PORT: " " });
  expect(settings).toMatchObject({ GAME_SPEED: 1, BACKUP_HOURS: 24, BACKUP_KEEP: 7, METRICS_HOST: "127.0.0.1" });
  expect([settings.DISCORD_TOKEN, settings.METRICS_PORT, settings.PUBLIC_URL].filter(Boolean)).toEqual([]);
});

test.each([
  ["DISCORD_TOKEN", "Bot a.b.c", "a.b.c"],
  ["DISCORD_TOKEN", ' "a.b.c" ', "a.b.c"],
  ["GAME_SPEED", "0,5", 0.5],
  ["LOG_LEVEL", "WARN", "warn"],
  ["EMOJIS", "Unicode", "unicode"],
  ["NODE_ENV", "Production", "production"],
  ["DISCORD_API_URL", "http://127.0.0.1:1/api/", "http://127.0.0.1:1/api"],
])("%s=%s is read as %s", (name, given, value) => {
  expect(readSettings({ [name]: given })[name]).toBe(value);
});

test.each([
  ["GAME_SPEED", "0"],
  ["GAME_SPEED", "1001"],
  ["GAME_SPEED", "fast"],
  ["BACKUP_HOURS", "-1"],
  ["BACKUP_KEEP", "0"],
  ["BACKUP_KEEP", "1.5"],
  ["BACKUP_KEEP", "1.000"],
  ["PUBLIC_PORT", "8,000"],
  ["METRICS_PORT", "65536"],
  ["DISCORD_API_URL", "discord.com"],
  ["SHARD_IDS", "a"],
])("%s=%s is refused by name and value", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be .*, not "${value}"\\.$`));
});

test.each([
  ["DISCORD_TOKEN", "hunter2 x"],
  ["DATABASE_URL", "mysql://me:hunter2@localhost/game"],
  ["DATABASE_URL", "file:C:\new\\hunter2.db"],
])("a bad %s is not repeated", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be (?!.*hunter2)`, "s"));
});

test.each([
  ["file:game.db # note", "comment"],
  ['"file:game.db" # note', "comment"],
  ["postgresql://localhost/game # note", "comment"],
  ["file:game.db?connection_limit=1", "options"],
  ["file:~/game.db", "not expanded"],
  ["file:$HOME/game.db", "not expanded"],
  ["file:%APPDATA%/game.db", "not expanded"],
  ["file:///srv/my%20farm/game.db", "encoded"],
  ["file://data/game.db", '"//"'],
  ["file: game.db", "a space"],
  ["file::memory:", "keep no save"],
  ['file:"my farm/game.db"', "quotation mark"],
  ["file:'my farm/game.db'", "quotation mark"],
  ['file:game.db"', "quotation mark"],
  ["file:game.db;", "after its path"],
  ["file:game.db // note", "after its path"],
  ["file:game.db GAME_SPEED=2", "after its path"],
  ["file:\u202AC:/farm/game.db", "invisible"],
])("DATABASE_URL=%s opens no other database", (DATABASE_URL, cause) => {
  expect(() => readSettings({ DATABASE_URL })).toThrow(new RegExp(`^DATABASE_URL has .*${cause}`));
});

test.each([
  "file:///srv/game.db",
  "file:Olho d'Água, MG/game.db",
  "file:C:/Users/ANA~1/roça#2/game.db",
  "postgresql://a:b%23@host/db?sslmode=require",
])("DATABASE_URL=%s is taken as it is", (DATABASE_URL) =>
  expect(readSettings({ DATABASE_URL }).DATABASE_URL).toBe(DATABASE_URL),
);

test("shard ids need a count above them", () => {
  expect(readSettings({ SHARD_COUNT: "4", SHARD_IDS: "0, 3" }).SHARD_IDS).toEqual([0, 3]);
  expect(() => readSettings({ SHARD_COUNT: "2", SHARD_IDS: "2" })).toThrow(/SHARD_COUNT/);
});

test("a shard that is named twice is run once", () => {
  expect(readSettings({ SHARD_COUNT: "2", SHARD_IDS: "0,1,1" }).SHARD_IDS).toEqual([0, 1]);
});

test(".env.example changes nothing as it is, and has a valid line for every setting", () => {
  const example = readFileSync(packagePath(".env.example"), "utf8");
  expect(readSettings(parse(example))).toEqual(readSettings({}));
  const uncommented = parse(example.replace(/^# (?=[A-Z_]+=)/gm, ""));
  expect(Object.keys(uncommented).sort()).toEqual(SETTING_NAMES.toSorted());
  expect(readSettings(uncommented).METRICS_PORT).toBe(9464);
});

test.each(["hosting.md", "hospedagem.md"])("%s lists every setting", (page) => {
  const text = readFileSync(packagePath("docs", page), "utf8");
  expect(SETTING_NAMES.filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
});
