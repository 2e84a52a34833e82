// The simulation by turns: each press stands for half a second of inputs.
import { type FieldPoint, TICKS_PER_SECOND } from "./field.ts";
import { HOLD, type Input } from "./input.ts";
import { advance, type Happening, type Run } from "./simulation.ts";
import { isShielded } from "./swarm.ts";

export const STEP_TICKS = TICKS_PER_SECOND / 2;

/** What each move holds, and for how many of its step's ticks. */
const HELD = {
  dashLeft: { input: HOLD.left, ticks: 24 },
  left: { input: HOLD.left, ticks: 10 },
  stay: { input: 0, ticks: 0 },
  right: { input: HOLD.right, ticks: 10 },
  dashRight: { input: HOLD.right, ticks: 24 },
  up: { input: HOLD.up, ticks: 12 },
  down: { input: HOLD.down, ticks: 12 },
};

export type ArcadeMove = keyof typeof HELD;
export const MOVES = Object.keys(HELD) as ArcadeMove[];

/** About how long a shot takes to reach the swarm. */
const FLIGHT_TICKS = 20;

function hold(run: Run, seed: number, inputOf: (tick: number) => Input): Happening[] {
  return Array.from({ length: STEP_TICKS }).flatMap((_, tick) => advance(run, seed, inputOf(tick)));
}

/** The player fires throughout, but wastes no shots on a swarm that will be untargetable when they arrive. */
export function playStep(run: Run, seed: number, move: ArcadeMove): Happening[] {
  const { input, ticks } = HELD[move];
  return hold(run, seed, (tick) => (tick < ticks ? input : 0) | (isShielded(run.tick + FLIGHT_TICKS) ? 0 : HOLD.fire));
}

export interface Forecast {
  readonly endsAt: FieldPoint;
  /** How many of the move's own shots will land, in this step or the next. */
  readonly hits: number;
  readonly hurts: boolean;
}

/** The life that the swarm will have once the shots in the air have landed. */
function lifeAfterShots(run: Run): number {
  const ghost = { ...structuredClone(run), enemyShots: [] };
  hold(ghost, 0, () => 0);
  return ghost.swarm.lives.reduce((total, life) => total + life, 0);
}

/** What a move would bring. It needs no seed: a shot that the swarm has yet to fire is over a step away. */
export function forecast(run: Run, move: ArcadeMove): Forecast {
  const after = structuredClone(run);
  playStep(after, 0, move);
  const hits = Math.max(0, lifeAfterShots(run) - lifeAfterShots(after));
  return { endsAt: after.player, hits, hurts: after.hearts < run.hearts };
}
