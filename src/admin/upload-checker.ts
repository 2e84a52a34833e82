// The program that `checkUpload` starts: it checks one file, answers, and ends.
import type { UploadedFile } from "./check-upload.ts";
import { readUpload } from "./read-upload.ts";

process.once("message", (file: UploadedFile) => process.send?.(readUpload(file), () => process.disconnect()));
