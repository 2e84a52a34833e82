/** What the player holds during one tick: a sum of `HOLD` values. */
export type Input = number;

export const HOLD = { left: 1, right: 2, up: 4, down: 8, fire: 16 } as const;

const INPUTS = 32;

/** A log is a run's inputs, one character a tick. */
export const LOG_PATTERN = /^[0-9a-v]+$/;

export function encodeInput(input: Input): string {
  return input.toString(INPUTS);
}

export function inputAt(log: string, tick: number): Input {
  return Number.parseInt(log.charAt(tick), INPUTS);
}

export function holds(input: Input, control: keyof typeof HOLD): boolean {
  return (input & HOLD[control]) !== 0;
}
