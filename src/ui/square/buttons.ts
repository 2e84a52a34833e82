// Buttons for a public message, which anybody may press.
import { type Param, phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action } from "../action.ts";
import { button, START } from "../common/buttons.ts";
import type { Button } from "../screen.ts";

export const START_A_FARM = { ...START, action: action("participar") };

export function dropByButton({ account }: Game, label: Param = phrase("visit.shortcut")): Button {
  return button("🚪", label, action("passar", { jogador: account.userId }));
}
