import { type Phrase, phrase } from "../../content/phrase.ts";
import { MAX_CAMPAIGNS } from "../account/campaigns.ts";
import { openOffer, readOffer, takeOffer } from "../account/offers.ts";
import { isChallenge } from "../kernel/challenge.ts";
import { DAY_MS, type Session } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import type { Server } from "../kernel/server.ts";
import type { Census } from "./census.ts";
import { UNDO_DAYS } from "./retention.ts";

/** One player's campaigns, or one world's; with neither, all of the server's. */
export interface Scope {
  readonly userId?: string | undefined;
  readonly world?: string | undefined;
}

/** It names no user, so that it can go into the log. */
export function describeScope({ worlds }: Server, { userId, world }: Scope): Phrase {
  if (userId !== undefined) return phrase("admin.scope.player");
  return world === undefined
    ? phrase("admin.scope.server")
    : phrase("admin.scope.world", { world: worlds.get(world) ?? world });
}

export interface Reset {
  readonly id: number;
  readonly guildId: string;
  readonly at: number;
  readonly scope: Scope;
  /** While it is unfinished, the newest save that it covers: a campaign begun meanwhile is spared. */
  readonly pendingUpTo: number | undefined;
  /** Whether it hides every score and listing in its scope that is older than it. */
  readonly isHiding: boolean;
  /** Whether an undo has begun and is yet to end. */
  readonly isUndoing: boolean;
}

/** The list of resets counts this far, so that it costs the same in a server of any size. */
export const COUNTED_CAMPAIGNS = 1000;

export function undoDeadline({ at }: Pick<Reset, "at">): number {
  return at + UNDO_DAYS * DAY_MS;
}

export function requireSomethingToReset({ campaigns, runs }: Census): void {
  if (campaigns + runs === 0) refuse("nothingToReset");
}

/** What a preview showed the admin. */
export type Extent = Pick<Census, "campaigns" | "newest">;

const offerKind = ({ userId, world }: Scope): string => `reset:${JSON.stringify({ userId, world })}`;

export function offerReset(session: Session, scope: Scope, { campaigns, newest }: Extent): number {
  return openOffer(session, offerKind(scope), JSON.stringify({ campaigns, newest }));
}

export function offeredExtent(session: Session, scope: Scope, offer: number): Extent | undefined {
  const terms = readOffer(session, offerKind(scope), offer);
  return terms ? JSON.parse(terms) : undefined;
}

export function takeResetOffer(session: Session, scope: Scope, offer: number): void {
  takeOffer(session, offerKind(scope), offer);
}

/** Whether a reset would now take a campaign that its preview did not count. */
export function hasGrown(shown: Extent, now: Extent): boolean {
  return now.campaigns > shown.campaigns || now.newest > shown.newest;
}

export interface CampaignSlot {
  readonly id: number;
  readonly userId: string;
  readonly name: string;
  readonly world: string;
}

export interface Undoing<Campaign extends CampaignSlot = CampaignSlot> {
  readonly restored: Campaign[];
  /** They stay reset, and can be brought back once there is room. */
  readonly skipped: Campaign[];
}

/** How a whole undo went, without runs of the challenge. */
export interface FinishedUndo {
  readonly campaigns: number;
  readonly skipped: readonly CampaignSlot[];
}

/** Brings back, oldest first, the campaigns whose owners have a free slot. A challenge's run has one slot of its own. */
export function planUndo<Campaign extends CampaignSlot>(
  reset: readonly Campaign[],
  living: readonly CampaignSlot[],
): Undoing<Campaign> {
  const taken = new Map<string, number>();
  const takeSlot = (slot: CampaignSlot): boolean => {
    const shelf = isChallenge(slot) ? `run:${slot.userId}` : slot.userId;
    const room = isChallenge(slot) ? 1 : MAX_CAMPAIGNS;
    const before = taken.get(shelf) ?? 0;
    taken.set(shelf, before + 1);
    return before < room;
  };
  for (const slot of living) takeSlot(slot);
  const undoing: Undoing<Campaign> = { restored: [], skipped: [] };
  for (const slot of reset.toSorted((a, b) => a.id - b.id)) undoing[takeSlot(slot) ? "restored" : "skipped"].push(slot);
  return undoing;
}
