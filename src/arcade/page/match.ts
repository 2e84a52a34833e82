import { type FieldPoint, TICKS_PER_SECOND } from "../../services/arcade/field.ts";
import { encodeInput } from "../../services/arcade/input.ts";
import { advance, endingOf, type Happening, newRun, type Run } from "../../services/arcade/simulation.ts";
import type { Controls } from "./controls.ts";
import { Feedback } from "./feedback.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game slows down, rather than leap past what the player could have dodged. */
const LONGEST_FRAME_MS = 100;

/** A run in real time: it turns frames of any length into whole ticks, and logs their inputs. */
export class Match {
  readonly run: Run;
  readonly feedback = new Feedback();
  log = "";
  previous: { player: FieldPoint; swarmX: number };
  readonly #seed: number;
  readonly #controls: Controls;
  #unspentMs = 0;

  constructor(seed: number, controls: Controls) {
    this.#seed = seed;
    this.#controls = controls;
    this.run = newRun(controls.mode);
    this.previous = this.#positions();
  }

  /** The share of a tick by which the picture trails the simulation, so that it moves evenly at any frame rate. */
  get lag(): number {
    return endingOf(this.run) ? 0 : 1 - this.#unspentMs / TICK_MS;
  }

  pass(elapsedMs: number): Happening[] {
    const happenings: Happening[] = [];
    this.#unspentMs += Math.min(elapsedMs, LONGEST_FRAME_MS);
    while (this.#unspentMs >= TICK_MS && !endingOf(this.run)) {
      this.#unspentMs -= TICK_MS;
      const input = this.#controls.read(this.run.player);
      this.previous = this.#positions();
      this.log += encodeInput(input);
      happenings.push(...advance(this.run, this.#seed, input));
    }
    return happenings;
  }

  #positions(): Match["previous"] {
    return { player: { ...this.run.player }, swarmX: this.run.swarm.x };
  }
}
