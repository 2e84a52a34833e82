// A file that an admin handed in, which may be a world, a question bank, or neither.
import { type BankReading, isQuestionBank, readBank } from "./arena/read-bank.ts";
import { peekText } from "./packs/decode-text.ts";
import { excerpt, rejectFile } from "./packs/problem.ts";
import { type PackReading, packSchema, readPack } from "./packs/read-pack.ts";
import { phrase } from "./phrase.ts";

/** Those at the top of well-formed JSON. In any other text, which may be broken, all that look like one. */
function fieldsIn(text: string): string[] {
  try {
    return Object.keys(JSON.parse(text) ?? {});
  } catch {
    return text.match(/(?<![\w-])[a-z]+(?=["']? ?:)/gi) ?? [];
  }
}

/** Advice on how to mend a world is no use for a file that has none of a world's fields. */
function isForeign(bytes: Uint8Array): boolean {
  const text = peekText(bytes).trim();
  return text !== "" && !fieldsIn(text).some((field) => Object.hasOwn(packSchema.shape, field));
}

export function readContentFile(fileName: string, bytes: Uint8Array): BankReading | PackReading {
  if (isQuestionBank(fileName, bytes)) return readBank(fileName, bytes);
  const reading = readPack(fileName, bytes);
  if (reading.ok || !isForeign(bytes)) return reading;
  return rejectFile(phrase("bank.neither", { file: excerpt(fileName) }), phrase("bank.fix.templates"));
}
