// The build replaces this file with a fixed list of imports (scripts/bundle-program.ts).
import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";

const FOLDER = join(import.meta.dirname, "..", "..", "commands");

export function commandFiles(): string[] {
  return readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .filter((file) => extname(file) === extname(import.meta.filename))
    .sort();
}

/** Each file under `commands`, with what it exports. */
export function importCommandFiles(): Promise<[file: string, exports: object][]> {
  return Promise.all(commandFiles().map(async (file) => [file, await import(pathToFileURL(join(FOLDER, file)).href)]));
}
