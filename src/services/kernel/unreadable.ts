// A night and the panel use many features. These helpers let them go on when one feature's stored part cannot be read.
import type { Game, Session } from "./game.ts";
import { withEntry } from "./maps.ts";
import { UnreadablePart } from "./parts.ts";

/** Runs each step. One that needs an unreadable part is left out whole. */
export function doWhatIsReadable<Draft extends Session & Partial<Game>>(
  draft: Draft,
  steps: readonly ((draft: Draft) => void)[],
): void {
  for (const step of steps) {
    const { parts, outbox } = draft.account;
    const before = { save: { ...draft.save }, events: draft.events.length };
    try {
      step(draft);
    } catch (error) {
      if (!(error instanceof UnreadablePart)) throw error;
      if (draft.save) Object.assign(draft.save, before.save);
      Object.assign(draft.account, { parts, outbox });
      draft.events.length = before.events;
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
