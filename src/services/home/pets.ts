// Strays turn up at the door, and wait for as long as it takes the player to keep one.
import { z } from "zod";
import type { World } from "../../content/world.ts";
import { hasUnlocked } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";

export type Pet = World["pets"]["all"][number];

const petSchema = z.object({ hasCome: z.boolean(), kept: z.string().optional() });
const pet = definePart("pet", petSchema, { hasCome: false }, "assume");

export function petOf({ save, world }: Game): Pet | undefined {
  const { kept } = pet.read(save);
  return kept === undefined ? undefined : world.pets.get(kept);
}

function petsAround(game: Game): Pet[] {
  return game.world.pets.all.filter(({ when }) => hasUnlocked(game, when));
}

export function strays(game: Game): Pet[] {
  return pet.read(game.save).hasCome && !petOf(game) ? petsAround(game) : [];
}

export function announceStrays(game: Game): void {
  if (pet.read(game.save).hasCome) return;
  const pets = petsAround(game);
  if (pets.length === 0) return;
  pet.write(game.save, { hasCome: true });
  record(game, "strays", { pets });
}

export function adopt(game: Game, stray: Pet): void {
  const waiting = strays(game);
  if (!waiting.some(({ id }) => id === stray.id)) refuse("stale");
  pet.write(game.save, { hasCome: true, kept: stray.id });
  record(game, "adopted", { emoji: stray.emoji, name: stray.petName, others: waiting.length - 1 });
}
