// Shop stock and monsters are the pack's numbers less these counts, which lapse with the day: sleeping rewrites nothing.
import { z } from "zod";
import type { Game } from "./game.ts";
import { countIn, definePart } from "./parts.ts";

const todaySchema = z.object({ day: z.int(), counts: z.record(z.string(), z.int()) });
const today = definePart("today", todaySchema, { day: 0, counts: {} });

function countsToday({ save }: Game): Readonly<Record<string, number>> | undefined {
  const { day, counts } = today.read(save);
  return day === save.day ? counts : undefined;
}

export function isAnythingCountedToday(game: Game): boolean {
  return countsToday(game) !== undefined;
}

export function doneToday(game: Game, what: string, id: string): number {
  const counted = countsToday(game);
  return counted ? countIn(counted, `${what}:${id}`) : 0;
}

export function countToday(game: Game, what: string, id: string, count = 1): void {
  const total = doneToday(game, what, id) + count;
  today.write(game.save, { day: game.save.day, counts: { ...countsToday(game), [`${what}:${id}`]: total } });
}
