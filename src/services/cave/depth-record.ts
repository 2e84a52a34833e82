import { floorIn } from "../kernel/depth.ts";
import type { Game } from "../kernel/game.ts";
import { raiseScore } from "../together/scores.ts";

export const DEPTH_BOARD = "profundidade";

/** Puts the deepest floor reached in any cave on the server's board. */
export function recordDepth(game: Game): void {
  if (floorIn(game) > 1) raiseScore(game, DEPTH_BOARD, floorIn(game));
}
