import { readContentFile } from "../content/read-content-file.ts";
import type { CheckedUpload, UploadedFile } from "./check-upload.ts";

/** The answer is plain data, since it passes from one process to another. */
export function readUpload({ name, bytes }: UploadedFile): CheckedUpload {
  const reading = readContentFile(name, bytes);
  if (!("world" in reading)) return reading;
  return { ok: true, source: reading.source, parsed: reading.parsed, data: reading.world.data };
}
