import { activeJourney } from "../../services/arena/state.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { Screen } from "../screen.ts";
import { arenaMapScreen } from "./map.ts";
import { RESUME_ARENA } from "./pieces.ts";
import { battleOpeningScreen, questionScreen, verdictScreen } from "./question.ts";
import { startScreen } from "./start.ts";

/** Wherever the player left off. */
export function arenaScreen(game: Game, { opening } = { opening: false }): Screen {
  const journey = activeJourney(game);
  if (!journey) return startScreen(game);
  const { encounter } = journey;
  if (!encounter) return arenaMapScreen(game, journey);
  if (opening && encounter.kind === "battle") return battleOpeningScreen(game, journey, encounter);
  return encounter.verdict
    ? verdictScreen(game, journey, encounter, encounter.verdict)
    : questionScreen(game, journey, encounter);
}

/** Keeps the player in the arena after a stale button or a refusal. */
export const IN_ARENA = { whenStale: arenaScreen, back: RESUME_ARENA };
