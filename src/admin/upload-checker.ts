// The program that `checkUpload` starts: it checks one file, answers, and ends.

import { parsePack } from "../content/packs/stored-pack.ts";
import { readContentFile } from "../content/read-content-file.ts";
import type { CheckedUpload, UploadedFile } from "./check-upload.ts";

function check({ name, bytes }: UploadedFile): CheckedUpload {
  const reading = readContentFile(name, bytes);
  if (!("world" in reading)) return reading;
  return { ok: true, source: reading.source, parsed: parsePack(reading.source), data: reading.world.data };
}

process.once("message", (file: UploadedFile) => process.send?.(check(file), () => process.disconnect()));
