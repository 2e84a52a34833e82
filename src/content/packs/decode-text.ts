// The detector's models take 60 MB, so only the process that checks a file imports this, and never the bot.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { phrase } from "../phrase.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { plainText, UnreadableTextError } from "./plain-text.ts";
import { type Rejection, rejectFile, rejection } from "./problem.ts";

/** What editors and spreadsheets save in Portuguese and English. */
const ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "windows-1252"];

/** Throws `UnreadableTextError` for what is not text. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (encoding === null) throw new UnreadableTextError(1);
  return plainText(legacyHookDecode(bytes, encoding));
}

/** A user's file as text. `suggestion` is the advice for one that is not text. */
export function readText(bytes: Uint8Array, suggestion = phrase("packs.fix.saveAsUtf8")): string | Rejection {
  if (bytes.length > MAX_FILE_BYTES) return rejectFile(phrase("packs.file.tooBig"));
  try {
    return decodeText(bytes);
  } catch (error) {
    if (!(error instanceof UnreadableTextError)) throw error;
    return rejection([{ line: error.line, path: "", message: phrase("packs.file.notText"), suggestion }]);
  }
}

/** For telling what kind of file it is. Empty for one that `readText` refuses. */
export function peekText(bytes: Uint8Array): string {
  const text = readText(bytes);
  return typeof text === "string" ? text : "";
}
