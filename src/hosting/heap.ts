// V8's defaults suit a large machine. These are set from within, so that no way of starting the bot needs a flag.
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const FLAGS = [
  // Garbage otherwise piles up to four times the live heap.
  "--heap-growing-percent=40",
  // Replies that wait on a commit would otherwise be taken for long-lived, and all later ones made in the old heap.
  "--no-allocation-site-pretenuring",
  // Optimising Prisma's and undici's WebAssembly takes tens of megabytes, and little time is spent in either.
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
];

const BUSY_IN_HAND = 16;
const LARGEST_YOUNG_BYTES = 32 * 2 ** 20;
const CHECK_EVERY_MS = 200;

function letYoungHeapGrow(mayGrow: boolean): void {
  setFlagsFromString(`--semi-space-growth-factor=${mayGrow ? 2 : 1}`);
}

function youngBytes(): number {
  return getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")?.space_size ?? 0;
}

/** Call it before the game is loaded. */
export function keepHeapSmall(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  letYoungHeapGrow(false);
}

/**
 * Each collection of the young heap copies the interactions in hand, so a large one pays only while there are many.
 * V8 shrinks it again by itself. The flag is set again and again, because starting a thread resets it.
 */
export function growHeapWhenBusy(inHand: () => number): void {
  const check = (): void => letYoungHeapGrow(inHand() >= BUSY_IN_HAND && youngBytes() < LARGEST_YOUNG_BYTES);
  setInterval(check, CHECK_EVERY_MS).unref();
}
