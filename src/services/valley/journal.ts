import { z } from "zod";
import type { Param } from "../../content/phrase.ts";
import type { Game } from "../game.ts";
import { definePart } from "../parts.ts";

const journal = definePart("journal", z.object({ finished: z.array(z.string()) }), { finished: [] });

export function hasFinishedQuest({ save }: Game, questId: string): boolean {
  return journal.read(save).finished.includes(questId);
}

export function questName(_game: Game, questId: string): Param {
  return questId;
}
