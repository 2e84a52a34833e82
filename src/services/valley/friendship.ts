import { z } from "zod";
import type { Game } from "../game.ts";
import { countIn, definePart } from "../parts.ts";

const POINTS_PER_HEART = 100;
const MAX_HEARTS = 10;

const friendship = definePart("friendship", z.record(z.string(), z.int()), {});

export function heartsWith({ save }: Game, villagerId: string): number {
  return Math.floor(countIn(friendship.read(save), villagerId) / POINTS_PER_HEART);
}

export function befriend({ save }: Game, villagerId: string, points: number): void {
  const all = friendship.read(save);
  const total = Math.max(0, Math.min(MAX_HEARTS * POINTS_PER_HEART, countIn(all, villagerId) + points));
  friendship.write(save, { ...all, [villagerId]: total });
}
