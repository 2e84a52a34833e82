import { unlockedOnDay } from "../../content/unlocks.ts";
import { type Game, record } from "../game.ts";
import { hasUnlocked } from "./conditions.ts";

/** Tells of what the calendar alone has just opened. */
export function announceNovelties(game: Game): void {
  const opened = unlockedOnDay(game.world, game.save.day).filter(({ when }) => hasUnlocked(game, when));
  if (opened.length > 0) record(game, "novelties", { novelties: [...new Set(opened.map(({ entry }) => entry))] });
}
