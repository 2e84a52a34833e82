// Whole runs for the tests, worked out ahead with the simulation.
import { encodeInput, HOLD } from "../../src/services/arcade/input.ts";
import { advance, endingOf, newRun } from "../../src/services/arcade/simulation.ts";

export const LEG_TICKS = 30;

const STRIDES = [0, -10, 10, -16, 16, -24, 24];

/** One leg: so many ticks to the left (if negative) or the right, then standing, with fire held throughout. */
function walk(run, seed, stride) {
  let log = "";
  for (let tick = 0; tick < LEG_TICKS && !endingOf(run); tick++) {
    const input = HOLD.fire | (tick < Math.abs(stride) ? (stride < 0 ? HOLD.left : HOLD.right) : 0);
    advance(run, seed, input);
    log += encodeInput(input);
  }
  return log;
}

function bestStride(run, seed, sign) {
  const worth = (stride) => {
    const trial = structuredClone(run);
    walk(trial, seed, stride);
    const nearWall = Math.abs(trial.player.x - 576) > 480;
    const hearts = trial.hearts;
    walk(trial, seed, 0);
    return sign * (trial.score + 1000 * hearts) - (nearWall ? 1e6 : 0);
  };
  return STRIDES.map((stride) => [stride, worth(stride)]).sort((a, b) => b[1] - a[1])[0][0];
}

/** A run that ends as asked: its legs' strides, its log, and the run as it ends. */
export function plannedRun(seed, mode, ending) {
  const run = newRun(mode);
  const strides = [];
  let log = "";
  while (!endingOf(run)) {
    strides.push(bestStride(run, seed, ending === "won" ? 1 : -1));
    log += walk(run, seed, strides.at(-1));
  }
  if (endingOf(run) !== ending) throw new Error(`No plan was found to have ${ending} with seed ${seed}`);
  return { strides, log, run };
}

export const linkIn = (reply) => reply.buttons.find((button) => button.url)?.url;
