import { type KeysUnder, type ParamsFor, type Phrase, phrase } from "../content/phrase.ts";
import type { World } from "../content/world.ts";
import { refuse } from "./refusal.ts";
import { type Account, activeSave, type Save } from "./save.ts";
import { isUnopened, type Server } from "./server.ts";

/** The unpredictable values that a new save starts from. */
export type Origin = Pick<Save, "id" | "seed" | "random">;

/** How the player asked. */
export interface Manner {
  /** A tap can be a slip of the thumb, so it never brings a penalty. */
  readonly tapped: boolean;
  /** They agreed to walk to wherever the action works. */
  readonly mayWalk: boolean;
  /** The number up to which the active campaign's notices are in a reply already. */
  noticesShown(visit: Visit): number;
}

export const TYPED: Manner = { tapped: false, mayWalk: false, noticesShown: () => 0 };

/** One unit of work by one user, who may have no campaign yet. */
export interface Visit {
  /** A draft: nothing done to it counts unless the rule ends without a refusal. */
  readonly account: Account;
  readonly server: Server;
  readonly manner: Manner;
  /** The real date, in milliseconds since 1970. */
  readonly now: number;
  /** How far the real date has jumped from the steady time of game clocks, by a suspend or a corrected system clock. */
  readonly driftMs: number;
  readonly gameSpeed: number;
  /** What happened, in order, for the screen to tell. */
  readonly events: Phrase[];
  newOrigin(): Origin;
}

/** A visit to one campaign. */
export interface Game extends Visit {
  readonly save: Save;
  readonly world: World;
}

export function gameOf(visit: Visit, save: Save): Game {
  const { account, server, manner, now, driftMs, gameSpeed, events, newOrigin } = visit;
  const world = server.worlds.require(save.world);
  if (isUnopened(server, world.id)) refuse("worldUnopened", { world });
  return { account, server, manner, now, driftMs, gameSpeed, events, newOrigin, save, world };
}

/** Undefined with no campaign, and with one whose world cannot be opened. */
export function activeGame(visit: Visit): Game | undefined {
  const save = activeSave(visit.account);
  return save && !isUnopened(visit.server, save.world) ? gameOf(visit, save) : undefined;
}

export function requireGame(visit: Visit): Game {
  return gameOf(visit, activeSave(visit.account) ?? refuse("noSave"));
}

export function record<Name extends KeysUnder<"event">>(
  visit: Visit,
  name: Name,
  ...params: ParamsFor<`event.${Name}`>
): void {
  visit.events.push(phrase(`event.${name}`, ...params));
}

export const MS_PER_DAY = 86_400_000;

/** The real day, as a count of UTC days. */
export function realDay({ now }: Visit): number {
  return Math.floor(now / MS_PER_DAY);
}
