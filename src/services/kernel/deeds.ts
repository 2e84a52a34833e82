// Lifetime counts, for goals and achievements. Work that gives a skill point is counted by the skill.
import { z } from "zod";
import type { CountedDeed } from "../../content/schema/fields.ts";
import type { Game } from "./game.ts";
import { countIn, definePart } from "./parts.ts";

export type Deed =
  | "harvested"
  | "crafted"
  | "sold"
  | "gifts"
  | "requests"
  | "festivals"
  | "nights"
  | "donated"
  | "fruit"
  | "cared"
  | "favoursDone"
  | "favoursReceived"
  | `${"defeated" | "trophy"}:${string}`;

const deeds = definePart("deeds", z.record(z.string(), z.int()), {}, "ignore");

export function deedsDone({ save }: Game, deed: Deed): number {
  return countIn(deeds.read(save), deed);
}

/** Every monster ever defeated, those that the world no longer has included. */
export function monstersDefeated({ save }: Game): number {
  const counts = deeds.read(save);
  let total = 0;
  for (const deed in counts) if (deed.startsWith("defeated:")) total += countIn(counts, deed);
  return total;
}

export function totalOf(game: Game, deed: CountedDeed): number {
  switch (deed) {
    case "defeated":
      return monstersDefeated(game);
    case "aventura":
    case "arena":
    case "fliperama":
      return deedsDone(game, `trophy:${deed}`);
    default:
      return deedsDone(game, deed);
  }
}

export function countDeed(game: Game, deed: Deed, count = 1): void {
  if (count > 0) deeds.write(game.save, { ...deeds.read(game.save), [deed]: deedsDone(game, deed) + count });
}
