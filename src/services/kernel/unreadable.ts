// A night and the panel use many features. These helpers let them go on when one feature's stored part cannot be read.
import type { Game } from "./game.ts";
import { withEntry } from "./maps.ts";
import { UnreadablePart } from "./parts.ts";

/** Runs each step. One that needs an unreadable part is left out whole. */
export function doWhatIsReadable(game: Game, steps: readonly ((game: Game) => void)[]): void {
  for (const step of steps) {
    const { parts, outbox } = game.account;
    const before = { save: { ...game.save }, events: game.events.length };
    try {
      step(game);
    } catch (error) {
      if (!(error instanceof UnreadablePart)) throw error;
      Object.assign(game.save, before.save);
      Object.assign(game.account, { parts, outbox });
      game.events.length = before.events;
    }
  }
}

/** For what only reads: `look` sees the game as if its unreadable parts were not there. */
export function glance<Result>(game: Game, look: (game: Game) => Result): Result {
  try {
    return look(game);
  } catch (error) {
    if (!(error instanceof UnreadablePart)) throw error;
    if (!game.save.parts.has(error.part) && !game.account.parts.has(error.part)) throw error;
    const save = { ...game.save, parts: withEntry(game.save.parts, error.part, undefined) };
    const account = { ...game.account, parts: withEntry(game.account.parts, error.part, undefined) };
    return glance({ ...game, save, account }, look);
  }
}
