import { CHALLENGE_WORLD, twistOf } from "../../content/challenge/twists.ts";
import { worldOfTwist } from "../../content/challenge/world.ts";
import { type KeysUnder, type ParamsFor, type Phrase, phrase } from "../../content/phrase.ts";
import type { World } from "../../content/world.ts";
import { refuse } from "./refusal.ts";
import { type Account, activeSave, type Save } from "./save.ts";
import { isUnopened, type Server } from "./server.ts";

/** The unpredictable values that a new save starts from. */
export type Origin = Pick<Save, "id" | "seed" | "random">;

/** How the player asked. */
export interface Trigger {
  /** A tap can be a slip of the thumb, so it never brings a penalty. */
  readonly tapped: boolean;
  /** They agreed to walk to wherever the action works. */
  readonly mayWalk: boolean;
  /** The number of the last notice that an earlier reply carries. Those up to it are not shown again. */
  noticesShown(session: Session): number;
}

export const TYPED: Trigger = { tapped: false, mayWalk: false, noticesShown: () => 0 };

/** One unit of work by one user, who may have no campaign yet. */
export interface Session {
  /** A draft: nothing done to it counts unless the rule ends without a refusal. */
  readonly account: Account;
  readonly server: Server;
  readonly trigger: Trigger;
  /** The real date, in milliseconds since 1970. */
  readonly now: number;
  /** How far the real date has jumped from the steady time of game clocks, by a suspend or a corrected system clock. */
  readonly driftMs: number;
  readonly gameSpeed: number;
  /** What happened, in order, for the screen to tell. */
  readonly events: Phrase[];
  newOrigin(): Origin;
}

/** A session, with the campaign that is being played in it. */
export interface Game extends Session {
  readonly save: Save;
  readonly world: World;
}

export function gameOf(session: Session, save: Save): Game {
  const { account, server, trigger, now, driftMs, gameSpeed, events, newOrigin } = session;
  const world = save.world.startsWith(CHALLENGE_WORLD)
    ? worldOfTwist(twistOf(save))
    : server.worlds.require(save.world);
  if (isUnopened(server, save.world)) refuse("worldUnopened", { world });
  return { account, server, trigger, now, driftMs, gameSpeed, events, newOrigin, save, world };
}

/** Undefined with no campaign, and with one whose world cannot be opened. */
export function activeGame(session: Session, save = activeSave(session.account)): Game | undefined {
  return save && !isUnopened(session.server, save.world) ? gameOf(session, save) : undefined;
}

export function requireGame(session: Session): Game {
  return gameOf(session, activeSave(session.account) ?? refuse("noSave"));
}

export function record<Name extends KeysUnder<"event">>(
  session: Session,
  name: Name,
  ...params: ParamsFor<`event.${Name}`>
): void {
  session.events.push(phrase(`event.${name}`, ...params));
}

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The real day, as a count of UTC days. */
export function realDay({ now }: Pick<Session, "now">): number {
  return Math.floor(now / DAY_MS);
}
