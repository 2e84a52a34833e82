// What the player answered in villagers' scenes. Conditions ask for it by the word `chose`.
import { z } from "zod";
import type { Game } from "./game.ts";
import { definePart, entryIn } from "./parts.ts";

const choices = definePart("choices", z.record(z.string(), z.record(z.string(), z.string())), {});

/** The id of each answer given, by the id of its scene. */
export function choicesWith({ save }: Game, villagerId: string): Readonly<Record<string, string>> {
  return entryIn(choices.read(save), villagerId) ?? {};
}

export function rememberChoice(game: Game, villagerId: string, sceneId: string, answerId: string): void {
  const made = { ...choicesWith(game, villagerId), [sceneId]: answerId };
  choices.write(game.save, { ...choices.read(game.save), [villagerId]: made });
}
