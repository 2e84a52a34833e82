import { BARS, type FieldPoint, SWARM, SWARM_SIZE } from "./field.ts";

export interface Swarm {
  /** Of the first column, whether or not any of it lives. */
  x: number;
  heading: -1 | 1;
  /** The life of each locust, row by row. */
  lives: number[];
}

interface Locust extends FieldPoint {
  readonly index: number;
  readonly life: number;
}

export function newSwarm(): Swarm {
  return { x: SWARM.start.x, heading: 1, lives: Array.from({ length: SWARM_SIZE }, () => SWARM.locustLife) };
}

export function livingLocusts({ x, lives }: Swarm): Locust[] {
  return lives
    .map((life, index) => ({
      index,
      life,
      x: x + (index % SWARM.columns) * SWARM.spacing.x,
      y: SWARM.start.y + Math.floor(index / SWARM.columns) * SWARM.spacing.y,
    }))
    .filter(({ life }) => life > 0);
}

/** Living locusts over the initial count. */
export function shareAlive({ lives }: Swarm): number {
  return lives.filter((life) => life > 0).length / SWARM_SIZE;
}

export function isAngry(swarm: Swarm): boolean {
  return shareAlive(swarm) <= 1 / 2;
}

export function barsOf(swarm: Swarm): { left: number; right: number } {
  return isAngry(swarm) ? BARS.outer : BARS.inner;
}

/** Whether the swarm is untargetable once this many ticks have passed. */
export function isShielded(tick: number): boolean {
  return tick >= SWARM.shieldEveryTicks && tick % SWARM.shieldEveryTicks < SWARM.shieldTicks;
}

/** The swarm moves as one, and turns when its foremost living locust touches a bar. */
export function fly(swarm: Swarm): void {
  const columns = livingLocusts(swarm).map(({ x }) => x);
  const { left, right } = barsOf(swarm);
  const room = (swarm.heading > 0 ? right - Math.max(...columns) : Math.min(...columns) - left) - SWARM.reach.x;
  const speed = isAngry(swarm) ? SWARM.angrySpeed : SWARM.calmSpeed;
  swarm.x += swarm.heading * Math.min(speed, room);
  if (room <= speed) swarm.heading = swarm.heading > 0 ? -1 : 1;
}
