import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Phrase, phrase } from "../phrase.ts";
import { createTranslator } from "../translator.ts";

/** What binary files, damaged bytes and UTF-16 without its byte-order mark decode to. */
const NOT_TEXT = /[\0\uFFFD]/;
/** Any bytes pass for Windows-1252, so it is believed only while it spells Portuguese or English. */
const NOT_PORTUGUESE_OR_ENGLISH = /[^\t-~\u00A0áàâãçéêíóôõúüÁÀÂÃÇÉÊÍÓÔÕÚÜºª°×€‘’“”–—…•«»]/;

/** Its `message` is in English, for the terminal; `reason` and `remedy` are for a user's own language. */
export class UnreadableTextError extends Error {
  override readonly name = "UnreadableTextError";
  readonly reason: Phrase;
  readonly remedy: Phrase;
  readonly line: number;

  constructor(reason: Phrase, line: number) {
    const remedy = phrase("packs.fix.saveAsUtf8");
    const english = createTranslator("en");
    super(`Line ${line}: ${english.show(reason)} ${english.show(remedy)}`);
    this.reason = reason;
    this.remedy = remedy;
    this.line = line;
  }
}

function refuse(text: string, unwanted: RegExp, reason: Phrase): void {
  const at = text.search(unwanted);
  if (at >= 0) throw new UnreadableTextError(reason, text.slice(0, at).split("\n").length);
}

/**
 * A text file as editors save it: UTF-8, UTF-16 with a byte-order mark, or Windows-1252.
 * The result has composed accents and `\n` line ends. Throws `UnreadableTextError` rather than garble it.
 */
export function decodeText(bytes: Uint8Array): string {
  const unicode = isUtf8(bytes) || getBOMEncoding(bytes) !== null;
  const text = legacyHookDecode(bytes, unicode ? "utf-8" : "windows-1252").replace(/\r\n?/g, "\n");
  refuse(text, NOT_TEXT, phrase("packs.file.notText"));
  if (!unicode) refuse(text, NOT_PORTUGUESE_OR_ENGLISH, phrase("packs.file.unknownEncoding"));
  // Normalising sorts each run of accents, which takes quadratic time on an endless one.
  refuse(text, /\p{M}{32}/u, phrase("packs.file.notText"));
  return text.normalize("NFC");
}
