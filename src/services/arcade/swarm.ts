import { BARS, type Point, SWARM, SWARM_SIZE } from "./field.ts";

export interface Swarm {
  /** Of the first column, whether or not any of it lives. */
  x: number;
  heading: -1 | 1;
  /** The life of each sprite, row by row. */
  lives: number[];
}

export interface Sprite extends Point {
  readonly index: number;
  readonly life: number;
}

type SwarmView = Readonly<Omit<Swarm, "lives">> & { readonly lives: readonly number[] };

export function newSwarm(): Swarm {
  return { x: SWARM.start.x, heading: 1, lives: Array.from({ length: SWARM_SIZE }, () => SWARM.spriteLife) };
}

export function livingSprites({ x, lives }: SwarmView): Sprite[] {
  return lives
    .map((life, index) => ({
      index,
      life,
      x: x + (index % SWARM.columns) * SWARM.spacing.x,
      y: SWARM.start.y + Math.floor(index / SWARM.columns) * SWARM.spacing.y,
    }))
    .filter(({ life }) => life > 0);
}

/** Living sprites over the initial count. */
export function lifeBar({ lives }: SwarmView): number {
  return lives.filter((life) => life > 0).length / SWARM_SIZE;
}

export function isAngry(swarm: SwarmView): boolean {
  return lifeBar(swarm) <= 1 / 2;
}

export function barsOf(swarm: SwarmView): { left: number; right: number } {
  return isAngry(swarm) ? BARS.outer : BARS.inner;
}

/** Whether the swarm is untargetable once this many ticks have passed. */
export function isShielded(tick: number): boolean {
  return tick >= SWARM.shieldEveryTicks && tick % SWARM.shieldEveryTicks < SWARM.shieldTicks;
}

/** The swarm moves as one, and turns when its foremost living sprite touches a bar. */
export function fly(swarm: Swarm): void {
  const columns = livingSprites(swarm).map(({ x }) => x);
  const { left, right } = barsOf(swarm);
  const room = (swarm.heading > 0 ? right - Math.max(...columns) : Math.min(...columns) - left) - SWARM.reach.x;
  const speed = isAngry(swarm) ? SWARM.angrySpeed : SWARM.calmSpeed;
  swarm.x += swarm.heading * Math.min(speed, room);
  if (room <= speed) swarm.heading = swarm.heading > 0 ? -1 : 1;
}
