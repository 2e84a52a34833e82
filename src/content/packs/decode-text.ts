// The detector's models take 60 MB, so only the process that checks a file imports this, and never the bot.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { plainText, UnreadableTextError } from "./plain-text.ts";

/** What editors and spreadsheets save in Portuguese and English. */
const ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "windows-1252"];

/** Throws `UnreadableTextError` for what is not text. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (encoding === null) throw new UnreadableTextError(1);
  return plainText(legacyHookDecode(bytes, encoding));
}
