/** What the bot counts about itself. */
export interface Telemetry {
  answered(command: string, seconds: number): void;
  committed(units: number): void;
  cacheLookup(hit: boolean): void;
  /** How long after its second a tick of the clocks ended. */
  ticked(lagSeconds: number): void;
}

const ignore = (): void => undefined;

export const NO_TELEMETRY: Telemetry = { answered: ignore, committed: ignore, cacheLookup: ignore, ticked: ignore };
