import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readEnvFile } from "../../src/hosting/env-file.ts";
import { scratchFolder } from "../support/database.ts";

const CLEAN = "DISCORD_TOKEN=a.b-c\nDATABASE_URL=file:minha roça/jogo.db\n";

function read(content, name = ".env", environment = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return readEnvFile(folder, environment);
}

test.each([
  ["Notepad", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["PowerShell's >", Buffer.from(`\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["Notepad as ANSI", Buffer.from(CLEAN, "latin1")],
  ["someone who types above the example's empty lines", `${CLEAN}DISCORD_TOKEN=\nDATABASE_URL=""\n`],
  ["someone who pastes twice", CLEAN + CLEAN],
  ["someone who quotes", `DISCORD_TOKEN="a.b-c"\nDATABASE_URL='file:minha roça/jogo.db'`],
  ["someone who spaces", " DISCORD_TOKEN = a.b-c  # mine\n\nexport DATABASE_URL= file:minha roça/jogo.db \n"],
])("a file saved by %s reads as a clean one", (_, content) => {
  expect(read(content)).toEqual({
    values: { DISCORD_TOKEN: "a.b-c", DATABASE_URL: "file:minha roça/jogo.db" },
    warnings: [],
  });
});

test.each([
  ["TOKEN=secret", ".env sets TOKEN, which is not a setting. Did you mean DISCORD_TOKEN?"],
  ["game_sped=2", ".env sets game_sped, which is not a setting. Did you mean GAME_SPEED?"],
  ["# mine\nset DISCORD_TOKEN=secret", "Line 2 of .env was ignored. Write it as NAME=value."],
  ["DISCORD_TOKEN=\nsecret", "Line 2 of .env was ignored. Write it as NAME=value."],
  ["DATABASE_URL=file:a.db\nDATABASE_URL=file:b.db", ".env sets DATABASE_URL twice. Line 2 is used."],
])("%j is not passed over in silence", (content, warning) => {
  expect(read(content).warnings).toEqual([warning]);
});

test.each([
  "set DATABASE_URL=file:jogo.db",
  '$env:DATABASE_URL="file:jogo.db"',
  '"DATABASE_URL=file:jogo.db"',
  "database_url=file:jogo",
  "DB_URL=postgresql://ana:secret@localhost/jogo",
  "DATABASE_PATH=jogo.sqlite",
  "NODE_ENV=productionDATABASE_URL=file:jogo.db",
  "postgres://ana:secret@localhost/jogo",
])("%j does not fall back to the default database", (line) => {
  const content = `DATABASE_URL=\n${line}`;
  expect(() => read(content)).toThrow(/^Line 2 of .env names a database, but DATABASE_URL is not set(?!.*secret)/);
  expect(() => read(content, ".env", { DATABASE_URL: " " })).toThrow(/^Line 2/);
  expect(() => read(content, ".env", { DATABASE_URL: "file:jogo.db" })).not.toThrow();
  expect(read(`${content}\n${CLEAN}`).values.DATABASE_URL).toBe("file:minha roça/jogo.db");
});

test("a database in a comment is not meant", () => {
  expect(read("# DATABASE_URL=file:old.db\nDATABASE_URL= # file:old.db")).toEqual({ values: {}, warnings: [] });
});

test("another program's variable gets no warning", () => {
  expect(read("PGSSLMODE=require").warnings).toEqual([]);
});

test("the .txt that Notepad adds is pointed out", () => {
  expect(read(CLEAN, ".env.txt")).toEqual({ values: {}, warnings: [expect.stringContaining("Rename it")] });
});

test("a file that is not text is refused", () => {
  expect(() => read(Buffer.from([1, 0, 2, 0]))).toThrow(/Cannot read .*\.env\. Line 1/);
});

test("a # does not cut a database's path short", () => {
  expect(() => read("DATABASE_URL=file:roça#2/jogo.db")).toThrow(/DATABASE_URL in .env has a #/);
  expect(() => read("DATABASE_URL: file:roça#2/jogo.db")).toThrow(/DATABASE_URL in .env has a #/);
  for (const line of ['DATABASE_URL="file:roça#2/jogo.db"', "DATABASE_URL='file:roça#2/jogo.db' # mine"]) {
    expect(read(line).values.DATABASE_URL).toBe("file:roça#2/jogo.db");
  }
  expect(read("DATABASE_URL=file:jogo.db # mine#2").values.DATABASE_URL).toBe("file:jogo.db");
});
