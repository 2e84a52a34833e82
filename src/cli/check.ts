import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { MAX_FILE_BYTES } from "../content/packs/limits.ts";
import type { Problem } from "../content/packs/problem.ts";
import { readContentFile } from "../content/read-content-file.ts";
import { createTranslator, type Translator } from "../content/translator.ts";
import { StartupError } from "../startup-error.ts";

/** At most one byte past the limit, which is enough for the reader to refuse it. */
function readStart(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch((error: Error) => {
    throw new StartupError(`Cannot read ${file}: ${error.message}`);
  });
}

/** As compilers write it, so that editors can jump to the line. */
function describe(file: string, { line, path, message, suggestion }: Problem, words: Translator): string {
  const where = [line ? `${file}:${line}` : file, path].filter(Boolean).join(": ");
  const text = `${where}: ${words.show(message)}${suggestion ? ` ${words.show(suggestion)}` : ""}`;
  // It quotes a file that may be a stranger's, and a terminal obeys control characters.
  return text.replace(/\p{Cc}/gu, " ");
}

export async function main(file: string): Promise<number> {
  const name = basename(file);
  const bytes = await readStart(file);
  const reading = readContentFile(name, bytes);
  const words = createTranslator("en");
  if (reading.ok) {
    const content = "world" in reading ? `world: ${reading.world.id}` : `questions: ${reading.questions}`;
    console.log(`${file}: no problems (${content}).`);
    if ("asksCounting" in reading && reading.asksCounting) console.log(words("bank.willAsk"));
    return 0;
  }
  for (const problem of reading.problems) console.error(describe(file, problem, words));
  return 1;
}
