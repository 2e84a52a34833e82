import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { parse } from "dotenv";
import { distance } from "fastest-levenshtein";
import { plainText } from "../content/packs/plain-text.ts";
import { readSettings, SETTING_NAMES, type Settings, unwrap } from "../settings.ts";
import { StartupError } from "../startup-error.ts";

interface EnvFile {
  readonly values: Readonly<Record<string, string>>;
  /** Lines that were probably meant as settings. They never repeat a value, which may be the token. */
  readonly warnings: readonly string[];
}

const LONGEST_TYPO = 2;
/** dotenv ends an unquoted value at any `#`, and what is left of a path names another database. */
const CUT_DATABASE_URL = /^\s*(export\s+)?DATABASE_URL\s*=[ \t]*[^\s"'`#]([^#\r\n]*[^\s#])?#/m;

function misspellings(values: EnvFile["values"]): string[] {
  return Object.keys(values).flatMap((name) => {
    if (SETTING_NAMES.includes(name)) return [];
    const meant = /^(DISCORD_)?(BOT_)?TOKEN$/i.test(name)
      ? "DISCORD_TOKEN"
      : SETTING_NAMES.find((setting) => distance(setting, name.toUpperCase()) <= LONGEST_TYPO);
    return meant ? [`.env sets ${name}, which is not a setting. Did you mean ${meant}?`] : [];
  });
}

/** dotenv passes over what it cannot read, such as `set NAME=value`, and the bot would start without it. */
function skippedLines(text: string): string[] {
  return text.split("\n").flatMap((line, index) => {
    const skipped = /^\s*[^\s#]/.test(line) && Object.keys(parse(line)).length === 0;
    return skipped ? [`Line ${index + 1} of .env was ignored. Write it as NAME=value.`] : [];
  });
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

export function readEnvFile(folder: string): EnvFile {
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
  const values = parse(text);
  return { values, warnings: [...skippedLines(text), ...misspellings(values)] };
}

/** The environment wins over `.env`, unless its value is empty. All of the file is put into it, since database drivers read it too. */
export function loadSettings(warn: (warning: string) => void = console.error): Settings {
  const { values, warnings } = readEnvFile(process.cwd());
  for (const warning of warnings) warn(warning);
  for (const [name, value] of Object.entries(values)) if (!unwrap(process.env[name])) process.env[name] = value;
  return readSettings(process.env);
}
