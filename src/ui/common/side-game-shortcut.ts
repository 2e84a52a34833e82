import type { Phrase } from "../../content/phrase.ts";
import type { SideGame } from "../../content/vocabulary.ts";
import type { Game } from "../../services/kernel/game.ts";
import { placeOf } from "../../services/kernel/whereabouts.ts";
import { isOpen } from "../../services/side-games.ts";
import { action } from "../action.ts";
import type { Command } from "../command.ts";

const ON_THE_PANEL_FROM_DAY = 8;

interface Face {
  readonly emoji: string;
  readonly label: Phrase;
  readonly order: number;
  hasPlayed(game: Game): boolean;
}

/** A side game has a button at its own place, and stays out of a new farmer's menu until they have played it. */
export function sideGameShortcut(id: SideGame, { hasPlayed, ...face }: Face): NonNullable<Command["shortcut"]> {
  return {
    ...face,
    action: action(id),
    shown: (game) => isOpen(game, id) && (game.save.day >= ON_THE_PANEL_FROM_DAY || hasPlayed(game)),
    promoted: (game) => isOpen(game, id) && placeOf(game)?.game === id,
  };
}
