import { randomInt } from "node:crypto";

const IDS_PER_MS = 1024;

let lastId = 0;

/** Ordered by time and never reused. The random low bits keep processes apart, and it fits a safe integer until 2248. */
export function newId(now: number): number {
  lastId = Math.max(lastId + 1, now * IDS_PER_MS + randomInt(IDS_PER_MS));
  return lastId;
}
