// Draws a run on the canvas, part of the way from its previous tick to its present one.
import {
  BARS,
  FIELD,
  type FieldPoint,
  MAX_TICKS,
  PLAYER,
  SWARM,
  TICKS_PER_SECOND,
  UNITS_PER_PIXEL,
} from "../../services/arcade/field.ts";
import { endingOf, isBlinkedOut } from "../../services/arcade/simulation.ts";
import { barsOf, isShielded, livingLocusts } from "../../services/arcade/swarm.ts";
import {
  BACKGROUND,
  FARMER,
  KERNEL,
  LOCUSTS,
  SHIELDED_LOCUST,
  SPIT,
  STRUCK_LOCUST,
  VIEW_HEIGHT,
  VIEW_WIDTH,
} from "./art.ts";
import type { Match } from "./match.ts";

/** Canvas pixels to one of the art's: enough for smooth motion, and still cheap to fill. */
const MAX_SCALE = 4;
const WING_BEAT_MS = 110;
const STRIDE_TICKS = 6;
const COUNTDOWN_SECONDS = 30;

export class CanvasView {
  readonly #context: CanvasRenderingContext2D;
  #scale = 1;
  unitsPerScreenPixel = 1;

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    this.#fit();
    addEventListener("resize", () => this.#fit());
  }

  draw(match: Match, now: number): void {
    const context = this.#context;
    const { run, feedback } = match;
    const shock = feedback.shock(now);
    context.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    context.drawImage(BACKGROUND, 0, 0);
    context.translate(Math.sin(now / 12) * 3 * shock, Math.cos(now / 17) * 2 * shock);
    this.#drawBars(match);
    this.#drawSwarm(match, now);
    this.#drawPlayer(match);
    if (!endingOf(run)) this.#drawShots(match);
    feedback.draw(context, now);

    const secondsLeft = Math.ceil((MAX_TICKS - run.tick) / TICKS_PER_SECOND);
    context.fillStyle = "#ff9d8a";
    if (secondsLeft <= COUNTDOWN_SECONDS) context.fillText(`${secondsLeft} s`, VIEW_WIDTH / 2, 12);
    if (shock === 0) return;
    context.fillStyle = `rgb(238 58 52 / ${shock * 0.35})`;
    context.fillRect(0, 0, VIEW_WIDTH, VIEW_HEIGHT);
  }

  #fit(): void {
    const context = this.#context;
    const { canvas } = context;
    const { width } = canvas.getBoundingClientRect();
    this.unitsPerScreenPixel = FIELD.width / width;
    this.#scale = Math.min(MAX_SCALE, Math.ceil((width * devicePixelRatio) / VIEW_WIDTH));
    Object.assign(canvas, { width: VIEW_WIDTH * this.#scale, height: VIEW_HEIGHT * this.#scale });
    // Resizing a canvas resets its context.
    Object.assign(context, {
      imageSmoothingEnabled: false,
      font: '15px "Jersey 10"',
      textAlign: "center",
      strokeStyle: "#2b1b1e",
      lineWidth: 2,
    });
  }

  #stamp(picture: HTMLCanvasElement | undefined, { x, y }: FieldPoint): void {
    if (!picture) return;
    const snap = (units: number, size: number): number =>
      Math.round((units / UNITS_PER_PIXEL - size / 2) * this.#scale) / this.#scale;
    this.#context.drawImage(picture, snap(x, picture.width), snap(y, picture.height));
  }

  #drawBars({ run }: Match): void {
    for (const bars of Object.values(BARS)) {
      this.#context.fillStyle = bars === barsOf(run.swarm) ? "#ffe45e" : "#3d3a5e";
      for (const x of [bars.left, bars.right]) {
        for (let y = 8; y < 76; y += 6) this.#context.fillRect(x / UNITS_PER_PIXEL - 0.5, y, 1, 4);
      }
    }
  }

  #drawSwarm({ run, previous, lag, feedback }: Match, now: number): void {
    const shielded = isShielded(run.tick);
    const behind = (run.swarm.x - previous.swarmX) * lag;
    this.#context.globalAlpha = shielded ? 0.7 : 1;
    for (const { index, life, x, y } of livingLocusts(run.swarm)) {
      const own = feedback.isFlashing(index, now) ? STRUCK_LOCUST : LOCUSTS[life - 1];
      const beat = Math.floor(now / WING_BEAT_MS + index) % 2;
      const bob = Math.sin(now / 260 + index) * UNITS_PER_PIXEL;
      this.#stamp((shielded ? SHIELDED_LOCUST : own)?.[beat], { x: x - behind, y: y + bob });
    }
    this.#context.globalAlpha = 1;
  }

  #drawShots({ run, lag }: Match): void {
    for (const { x, y } of run.shots) this.#stamp(KERNEL, { x, y: y + PLAYER.shotSpeed * lag });
    for (const { x, y } of run.enemyShots) this.#stamp(SPIT, { x, y: y - SWARM.shotSpeed * lag });
  }

  #drawPlayer({ run, previous, lag }: Match): void {
    if (run.hearts === 0) return;
    const { x, y } = run.player;
    const across = x - previous.player.x;
    const down = y - previous.player.y;
    const stride = across === 0 && down === 0 ? 0 : 1 + (Math.floor(run.tick / STRIDE_TICKS) % 2);
    this.#context.globalAlpha = isBlinkedOut(run) ? 0.2 : 1;
    this.#stamp(FARMER[stride], { x: x - across * lag, y: y - down * lag });
    this.#context.globalAlpha = 1;
  }
}
