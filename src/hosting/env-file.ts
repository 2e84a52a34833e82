import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { parse } from "dotenv";
import { distance } from "fastest-levenshtein";
import { plainText } from "../content/packs/plain-text.ts";
import { readSettings, SETTING_NAMES, type Settings, unquote } from "../settings.ts";
import { StartupError } from "../startup-error.ts";

interface EnvFile {
  readonly values: Readonly<Record<string, string>>;
  /** Lines that were probably meant as settings. They never repeat a value, which may be the token. */
  readonly warnings: readonly string[];
}

const LONGEST_TYPO = 2;
/** dotenv ends an unquoted value at any `#`, and what is left of a path names another database. */
const CUT_DATABASE_URL = /^\s*(export\s+)?DATABASE_URL\s*[=:][ \t]*[^\s"'`#]([^#\r\n]*[^\s#])?#/m;
const NAMES_DATABASE = /^[^#]*(\bfile:|postgres(ql)?:\/\/|\.(db|sqlite3?)\b)/i;

function misspelling(name: string): string[] {
  if (SETTING_NAMES.includes(name)) return [];
  const meant = /^(DISCORD_)?(BOT_)?TOKEN$/i.test(name)
    ? "DISCORD_TOKEN"
    : SETTING_NAMES.find((setting) => distance(setting, name.toUpperCase()) <= LONGEST_TYPO);
  return meant ? [`.env sets ${name}, which is not a setting. Did you mean ${meant}?`] : [];
}

/** A line at a time, since dotenv says nothing of one that it cannot read, or that a later one overrides. */
function parseLines(lines: readonly string[]): EnvFile {
  const values: Record<string, string> = {};
  const warnings: string[] = [];
  for (const [index, line] of lines.entries()) {
    const [name, value] = Object.entries(parse(line))[0] ?? [];
    if (!name && /^\s*[^\s#]/.test(line))
      warnings.push(`Line ${index + 1} of .env was ignored. Write it as NAME=value.`);
    if (!name || !value?.trim()) continue;
    if ((values[name] ?? value) !== value) warnings.push(`.env sets ${name} twice. Line ${index + 1} is used.`);
    values[name] = value;
  }
  return { values, warnings: [...warnings, ...Object.keys(values).flatMap(misspelling)] };
}

function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    // Not `decodeText`, whose detector would cost the bot 60 MB for as long as it runs.
    return plainText(legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252"));
  } catch (error) {
    throw new StartupError(`Cannot read ${path}. ${(error as Error).message}`);
  }
}

export function readEnvFile(folder: string, environment: NodeJS.ProcessEnv = {}): EnvFile {
  const path = join(folder, ".env");
  if (!existsSync(path)) {
    // Notepad adds the ending, and Explorer hides it.
    const misnamed = existsSync(`${path}.txt`);
    return { values: {}, warnings: misnamed ? [".env.txt was ignored. Rename it to .env, with no .txt."] : [] };
  }
  const text = readText(path);
  if (CUT_DATABASE_URL.test(text)) {
    throw new StartupError("DATABASE_URL in .env has a #. Put the value in quotes, or a space before a comment.");
  }
  const lines = text.split("\n");
  const file = parseLines(lines);
  const stray = lines.findIndex((line) => NAMES_DATABASE.test(line));
  if (stray < 0 || file.values.DATABASE_URL || unquote(environment.DATABASE_URL)) return file;
  // A warning would not do: players would be on the default database before anybody read it.
  throw new StartupError(
    `Line ${stray + 1} of .env names a database, but DATABASE_URL is not set. Write it as DATABASE_URL=value, or put a # before it to use the default one.`,
  );
}

/** The environment wins over `.env`, unless its value is empty. All of the file is put into it, since database drivers read it too. */
export function loadSettings(warn: (warning: string) => void = console.error): Settings {
  const { values, warnings } = readEnvFile(process.cwd(), process.env);
  for (const warning of warnings) warn(warning);
  for (const [name, value] of Object.entries(values)) if (!unquote(process.env[name])) process.env[name] = value;
  return readSettings(process.env);
}
