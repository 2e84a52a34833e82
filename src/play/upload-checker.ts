// The program that `checkUpload` starts: it checks one file, answers, and ends.
import { isQuestionBank, readBank } from "../content/arena/read-bank.ts";
import { readPack } from "../content/packs/read-pack.ts";
import { parsePack } from "../content/packs/stored-pack.ts";
import type { CheckedUpload, UploadedFile } from "./check-upload.ts";

function check({ name, bytes }: UploadedFile): CheckedUpload {
  if (isQuestionBank(name, bytes)) return readBank(name, bytes);
  const reading = readPack(name, bytes);
  if (!reading.ok) return reading;
  return { ok: true, source: reading.source, parsed: parsePack(reading.source), data: reading.world.data };
}

process.once("message", (file: UploadedFile) => process.send?.(check(file), () => process.disconnect()));
