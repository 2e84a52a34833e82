// The one simulation: the page, the server's replay and stepped play all call `advance`, and nothing else moves a run.
import { derivedDice, pick } from "../kernel/random.ts";
import { FIELD, type FieldPoint, MAX_TICKS, PLAYER, POINTS, SWARM, ZONE } from "./field.ts";
import { holds, type Input } from "./input.ts";
import { fly, isShielded, livingLocusts, newSwarm, type Swarm } from "./swarm.ts";

export const MODES = ["pc", "mobile", "stepped"] as const;
export type Mode = (typeof MODES)[number];

export interface Run {
  mode: Mode;
  /** How many ticks have passed. */
  tick: number;
  score: number;
  hearts: number;
  player: FieldPoint;
  /** The first tick at which the player can be hit again. */
  safeUntil: number;
  /** The first tick at which the player can fire again. */
  loadedAt: number;
  swarm: Swarm;
  shots: FieldPoint[];
  enemyShots: FieldPoint[];
}

/** Something that a tick did, for a screen to show or sound. */
export interface Happening extends FieldPoint {
  readonly kind: keyof typeof POINTS | "shot";
  /** The index of the locust that was struck. */
  readonly locust?: number;
}

export type RunEnding = "won" | "lost";

export function newRun(mode: Mode): Run {
  return {
    mode,
    tick: 0,
    score: 0,
    hearts: PLAYER.lives,
    player: { ...PLAYER.start },
    safeUntil: 0,
    loadedAt: 0,
    swarm: newSwarm(),
    shots: [],
    enemyShots: [],
  };
}

export function endingOf({ hearts, swarm, tick }: Run): RunEnding | undefined {
  if (swarm.lives.every((life) => life === 0)) return "won";
  return hearts === 0 || tick >= MAX_TICKS ? "lost" : undefined;
}

export function isSafe({ tick, safeUntil }: Run): boolean {
  return tick < safeUntil;
}

export function isBlinkedOut(run: Run): boolean {
  return isSafe(run) && Math.floor((run.safeUntil - run.tick) / PLAYER.blinkTicks) % 2 === 1;
}

function pointsFor({ kind }: Happening, mode: Mode): number {
  return kind === "shot" || (kind === "miss" && mode === "mobile") ? 0 : POINTS[kind];
}

export function withinZone({ x, y }: FieldPoint): FieldPoint {
  return { x: Math.min(Math.max(x, ZONE.left), ZONE.right), y: Math.min(Math.max(y, ZONE.top), ZONE.bottom) };
}

function touches(shot: FieldPoint, target: FieldPoint, reach: FieldPoint): boolean {
  return Math.abs(shot.x - target.x) <= reach.x && Math.abs(shot.y - target.y) <= reach.y;
}

function control(run: Run, input: Input, happenings: Happening[]): void {
  const across = Number(holds(input, "right")) - Number(holds(input, "left"));
  const down = Number(holds(input, "down")) - Number(holds(input, "up"));
  run.player = withinZone({ x: run.player.x + across * PLAYER.speed, y: run.player.y + down * PLAYER.speed });
  if (!holds(input, "fire") || run.tick < run.loadedAt) return;
  run.loadedAt = run.tick + PLAYER.reloadTicks;
  run.shots.push({ ...run.player });
  happenings.push({ kind: "shot", ...run.player });
}

function flyShots(run: Run, happenings: Happening[]): void {
  run.shots = run.shots.filter((shot) => {
    shot.y -= PLAYER.shotSpeed;
    const targets = isShielded(run.tick) ? [] : livingLocusts(run.swarm);
    const struck = targets.find((locust) => touches(shot, locust, SWARM.reach));
    if (struck) {
      const { x, y, index, life } = struck;
      run.swarm.lives[index] = life - 1;
      happenings.push({ kind: "hit", ...shot, locust: index });
      if (life === 1) happenings.push({ kind: "kill", x, y, locust: index });
    } else if (shot.y < 0) happenings.push({ kind: "miss", ...shot });
    return !struck && shot.y >= 0;
  });
}

function flyEnemyShots(run: Run, happenings: Happening[]): void {
  run.enemyShots = run.enemyShots.filter((shot) => {
    shot.y += SWARM.shotSpeed;
    if (isSafe(run) || !touches(shot, run.player, PLAYER.reach)) return shot.y <= FIELD.height;
    run.hearts -= 1;
    run.safeUntil = run.tick + PLAYER.safeTicks;
    happenings.push({ kind: "heartLost", ...run.player });
    return false;
  });
}

// The shooter comes from the seed and the tick, so a stored run holds nothing that foretells it.
function returnFire(run: Run, seed: number): void {
  if (run.tick % SWARM.reloadTicks !== 0) return;
  const shooter = pick(derivedDice(seed, "shooter", run.tick), livingLocusts(run.swarm));
  if (shooter) run.enemyShots.push({ x: shooter.x, y: shooter.y + SWARM.reach.y });
}

/** Plays one tick. A run that has ended stays as it is. */
export function advance(run: Run, seed: number, input: Input): Happening[] {
  const happenings: Happening[] = [];
  if (endingOf(run)) return happenings;
  control(run, input, happenings);
  fly(run.swarm);
  flyShots(run, happenings);
  flyEnemyShots(run, happenings);
  run.tick += 1;
  returnFire(run, seed);
  for (const happening of happenings) run.score += pointsFor(happening, run.mode);
  return happenings;
}
