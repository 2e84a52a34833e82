import { fork } from "node:child_process";
import type { BankReading } from "../content/arena/read-bank.ts";
import type { WorldData } from "../content/schema/world.ts";
import { packagePath } from "../package-root.ts";
import type { Play } from "../play/play.ts";

export interface UploadedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface CheckedWorld {
  readonly ok: true;
  readonly source: string;
  readonly parsed: string;
  readonly data: WorldData;
}

export type CheckedUpload = BankReading | CheckedWorld;

const TIME_LIMIT_MS = 60_000;
/** It runs beside the bot, on what memory a small host has left. */
const SMALL_HEAP = ["--optimize-for-size", "--no-opt", "--heap-growing-percent=10"];
const IS_SOURCE = import.meta.filename.endsWith(".ts");
const CHECKER = packagePath(IS_SOURCE ? "src/admin/upload-checker.ts" : "dist/src/admin/upload-checker.js");

// A process rather than a thread, because on Node 20 a worker cannot load TypeScript, and the tests run from source.
function runChecker(file: UploadedFile): Promise<CheckedUpload> {
  return new Promise((resolve, reject) => {
    const checker = fork(CHECKER, {
      execArgv: IS_SOURCE ? ["--import", "tsx"] : SMALL_HEAP,
      cwd: packagePath(),
      env: {},
      serialization: "advanced",
      timeout: TIME_LIMIT_MS,
    });
    checker.once("message", (checked) => resolve(checked as CheckedUpload));
    checker.on("error", reject);
    checker.once("close", (code, signal) => reject(new Error(`The check of an upload ended with ${signal ?? code}`)));
    checker.send(file);
  });
}

/** Checking can take a second, so it is done apart from the game, one file at a time. */
export function checkUpload({ servers }: Play, file: UploadedFile): Promise<CheckedUpload> {
  return servers.inTurn("checker", () => runChecker(file));
}
