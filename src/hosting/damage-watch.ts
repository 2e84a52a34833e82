// Play reads few of a database's pages, and most of those from memory, so damage has to be looked for.
import { once } from "node:events";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { packagePath } from "../package-root.ts";

const REST_MS = 60_000;
/** A larger file is read less often, so that the cost stays small: ten seconds more for each megabyte. */
const BYTES_PER_MS_OF_REST = 100;

export interface DamageWatch {
  /** Whether the last look found nothing wrong. */
  isSound(): boolean;
  stop(): Promise<void>;
}

export function watchForDamage(file: string, log: Logger): DamageWatch {
  const stopping = new AbortController();
  const pause = (ms: number): Promise<boolean> => sleep(ms, true, { signal: stopping.signal }).catch(() => false);
  const restForSize = (statSync(file, { throwIfNoEntry: false })?.size ?? 0) / BYTES_PER_MS_OF_REST;
  let isSound = true;

  async function look(): Promise<void> {
    try {
      await once(new Worker(packagePath("dist", "src", "hosting", "damage-worker.js"), { workerData: file }), "exit");
      isSound = true;
    } catch (err) {
      isSound = false;
      log.error({ err }, `${file} is damaged or cannot be read. Run "vale-do-ipe doctor".`);
    }
  }

  async function watch(): Promise<void> {
    for (let ms = restForSize; await pause(ms); ms = restForSize + REST_MS) await look();
  }

  const watching = watch();
  return {
    isSound: () => isSound,
    stop() {
      stopping.abort();
      return watching;
    },
  };
}
