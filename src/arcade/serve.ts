import type { Logger } from "pino";
import type { Pushes } from "../discord/pushes.ts";
import type { Play } from "../play/play.ts";
import type { Settings } from "../settings.ts";

export interface ArcadeOptions {
  readonly play: Play;
  readonly pushes: Pushes;
  readonly settings: Settings;
  /** In the sandbox the page is served on a free loopback port, with no `PUBLIC_URL`. */
  readonly sandboxed: boolean;
  readonly log: Logger;
}

export interface Arcade {
  close(): Promise<void>;
}

/** Undefined, with no port opened, when the page has no address to be reached at. */
export async function serveArcade(_options: ArcadeOptions): Promise<Arcade | undefined> {
  return undefined;
}
