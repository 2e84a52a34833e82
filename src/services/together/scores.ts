// A board is a number of each campaign that its server ranks, highest first, or sums.
import { isChallenge } from "../kernel/challenge.ts";
import type { Game } from "../kernel/game.ts";
import { withEntry } from "../kernel/maps.ts";

/** `value` is a whole number; undefined takes the campaign off the board. A run is on no board but the challenge's. */
export function setScore({ save }: Game, board: string, value: number | undefined): void {
  if (!isChallenge(save) && save.scores.get(board) !== value) save.scores = withEntry(save.scores, board, value);
}

/** Keeps the best. */
export function raiseScore(game: Game, board: string, value: number): void {
  setScore(game, board, Math.max(value, game.save.scores.get(board) ?? value));
}
