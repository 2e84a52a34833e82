import type { Phrase } from "../../content/phrase.ts";
import type { SideGame } from "../../content/vocabulary.ts";
import type { Game } from "../../services/kernel/game.ts";
import { isAtSideGame, knowsOfSideGame } from "../../services/side-games.ts";
import { action } from "../action.ts";
import type { Command } from "../command.ts";

interface Face {
  readonly emoji: string;
  readonly label: Phrase;
  readonly order: number;
  hasPlayed(game: Game): boolean;
}

export function sideGameShortcut(id: SideGame, { hasPlayed, ...face }: Face): NonNullable<Command["shortcut"]> {
  return {
    ...face,
    action: action(id),
    shown: (game) => knowsOfSideGame(game, id, hasPlayed),
    promoted: (game) => isAtSideGame(game, id),
  };
}
