import { phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import { villagersToGreet } from "../../services/valley/talk.ts";
import { action } from "../action.ts";
import { button, TALK } from "../common/buttons.ts";
import { resultScreen } from "../common/result.ts";
import { usualWork } from "../farm/chores.ts";
import type { Button, Optional, Screen } from "../screen.ts";

export function greetButton(game: Game): Optional<Button> {
  return villagersToGreet(game).length > 1 && button("👋", phrase("greeting.button"), action("cumprimentar"));
}

export function greetedScreen(game: Game): Screen {
  return resultScreen(game, [TALK, ...usualWork(game)]);
}
