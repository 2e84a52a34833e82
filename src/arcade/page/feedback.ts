// Sparks, floating points, flashes and shakes. They are only shown: the simulation knows nothing of them.
import { noise } from "../../pictures/pixels/noise.ts";
import { POINTS, UNITS_PER_PIXEL } from "../../services/arcade/field.ts";
import type { Happening } from "../../services/arcade/simulation.ts";

const FLASH_MS = 80;
const SHAKE_MS = 300;
const LIFE_MS = 700;

const BURSTS: Partial<Record<Happening["kind"], { sparks: number; reach: number; colour: string; label?: string }>> = {
  hit: { sparks: 4, reach: 10, colour: "#fff6ab" },
  kill: { sparks: 16, reach: 26, colour: "#ffe45e", label: `+${POINTS.kill}` },
  heartLost: { sparks: 22, reach: 34, colour: "#ff9d8a", label: `${POINTS.heartLost}` },
};

export class Feedback {
  readonly #prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");
  #recent: (Happening & { at: number })[] = [];

  add(happening: Happening, now: number): void {
    this.#recent = [...this.#recent.filter(({ at }) => now - at < LIFE_MS), { ...happening, at: now }];
  }

  isFlashing(index: number, now: number): boolean {
    return this.#recent.some(({ locust, at }) => locust === index && now - at < FLASH_MS);
  }

  /** From 1, just as a heart is lost, down to 0. */
  shock(now: number): number {
    const blow = this.#recent.find(({ kind }) => kind === "heartLost");
    return blow && !this.#prefersCalm.matches ? Math.max(0, 1 - (now - blow.at) / SHAKE_MS) : 0;
  }

  draw(context: CanvasRenderingContext2D, now: number): void {
    for (const happening of this.#recent) {
      const burst = BURSTS[happening.kind];
      const age = (now - happening.at) / LIFE_MS;
      if (!burst || age >= 1) continue;
      const [x, y] = [happening.x / UNITS_PER_PIXEL, happening.y / UNITS_PER_PIXEL];
      context.globalAlpha = 1 - age * age;
      context.fillStyle = burst.colour;
      for (let spark = 0; spark < burst.sparks; spark++) {
        const angle = noise(spark, happening.x) * 2 * Math.PI;
        const flown = burst.reach * (0.4 + 0.6 * noise(happening.y, spark)) * Math.sqrt(age);
        const size = age < 0.4 ? 2 : 1;
        context.fillRect(x + Math.cos(angle) * flown, y + Math.sin(angle) * flown + 12 * age * age, size, size);
      }
      if (!burst.label) continue;
      const label = [burst.label, x, y - 4 - 10 * age] as const;
      context.strokeText(...label);
      context.fillText(...label);
    }
    context.globalAlpha = 1;
  }
}
