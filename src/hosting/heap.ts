// V8's defaults suit a large machine. These are set from within, so that no way of starting the bot needs a flag.
import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from "node:v8";

const FLAGS = [
  // Replies that wait on a commit would otherwise be taken for long-lived, and all later ones made in the old heap.
  "--no-allocation-site-pretenuring",
  // The young heap is collected when it is full, and not already at 80%.
  "--no-minor-gc-task",
  // Optimising Prisma's and undici's WebAssembly takes tens of megabytes, and little time is spent in either.
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
];

const BUSY_IN_HAND = 16;
/** How far garbage may pile up over the live heap. V8 would allow 300%. */
const GARBAGE_PERCENT = { quiet: 20, busy: 35 };
/** A busy bot may also pile up about this much, or a small heap would be collected twice a second. */
const BUSY_GARBAGE_BYTES = 64 * 2 ** 20;
const LARGEST_YOUNG_BYTES = 32 * 2 ** 20;
const CHECK_EVERY_MS = 200;

function youngBytes(): number {
  return getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")?.space_size ?? 0;
}

function garbagePercent(isBusy: boolean): number {
  if (!isBusy) return GARBAGE_PERCENT.quiet;
  return Math.max(GARBAGE_PERCENT.busy, Math.round((100 * BUSY_GARBAGE_BYTES) / getHeapStatistics().used_heap_size));
}

function sizeHeap(isBusy: boolean): void {
  setFlagsFromString(`--heap-growing-percent=${garbagePercent(isBusy)}`);
  setFlagsFromString(`--semi-space-growth-factor=${isBusy && youngBytes() < LARGEST_YOUNG_BYTES ? 2 : 1}`);
}

/** Call it before the game is loaded. */
export function keepHeapSmall(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  sizeHeap(false);
}

/**
 * Each collection of the young heap copies the interactions in hand, so a large one pays only while there are many.
 * V8 shrinks it again by itself. The flags are set again and again, because starting a thread resets one.
 */
export function growHeapWhenBusy(inHand: () => number): void {
  setInterval(() => sizeHeap(inHand() >= BUSY_IN_HAND), CHECK_EVERY_MS).unref();
}
