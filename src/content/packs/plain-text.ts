import { createTranslator } from "../translator.ts";

/** What binary files and damaged bytes decode to, and a run of accents that would take quadratic time to compose. */
const NOT_TEXT = /[\0\uFFFD]|\p{M}{32}/u;

/** Its `message` is in English, for the terminal. */
export class UnreadableTextError extends Error {
  override readonly name = "UnreadableTextError";

  constructor(readonly line: number) {
    const english = createTranslator("en");
    super(`Line ${line}: ${english("packs.file.notText")} ${english("packs.fix.saveAsUtf8")}`);
  }
}

/** A decoded file, with composed accents and `\n` line ends. Throws `UnreadableTextError` if it is not text. */
export function plainText(decoded: string): string {
  const text = decoded.replace(/\r\n?/g, "\n");
  const at = text.search(NOT_TEXT);
  if (at >= 0) throw new UnreadableTextError(text.slice(0, at).split("\n").length);
  return text.normalize("NFC");
}
