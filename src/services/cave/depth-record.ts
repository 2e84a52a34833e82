import { contendForRecord } from "../feats/records.ts";
import { floorIn } from "../kernel/depth.ts";
import type { Game } from "../kernel/game.ts";
import { raiseScore } from "../together/scores.ts";

export const DEPTH_BOARD = "profundidade";
/** Everybody gets this far, so leading the board here is no feat. */
const USUAL_DEPTH = 10;

/** Puts the deepest floor reached in any cave on the server's board. */
export function recordDepth(game: Game): void {
  const floor = floorIn(game);
  if (floor > USUAL_DEPTH) contendForRecord(game, DEPTH_BOARD, floor, { kind: "depthRecord" });
  if (floor > 1) raiseScore(game, DEPTH_BOARD, floor);
}
