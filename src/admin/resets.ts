// Resets and their undoing, a few players at a time. A server's are done one after another.

import { type Phrase, phrase } from "../content/phrase.ts";
import type { Caller } from "../play/caller.ts";
import type { Play } from "../play/play.ts";
import type { Census } from "../services/admin/census.ts";
import { RESET_NEWS, type ResetNews, tellOfReset } from "../services/admin/reset-news.ts";
import {
  type CampaignSlot,
  COUNTED_CAMPAIGNS,
  describeScope,
  type FinishedUndo,
  hasGrown,
  offeredExtent,
  offerReset,
  type Reset,
  requireSomethingToReset,
  type Scope,
  takeResetOffer,
  undoDeadline,
} from "../services/admin/resets.ts";
import { UNDO_DAYS } from "../services/admin/retention.ts";
import { isChallenge } from "../services/kernel/challenge.ts";
import { refuse } from "../services/kernel/refusal.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import type { Server } from "../services/kernel/server.ts";
import { editAccounts } from "../store/accounts.ts";
import type { Client } from "../store/database.ts";
import { newId } from "../store/ids.ts";
import { giveWayAfterWriting, isLast, type Range, rangesOf } from "../store/ranges.ts";
import {
  beginReset,
  beginUndo,
  countResetSaves,
  endReset,
  endUndo,
  markSaves,
  readResets,
  restoreSaves,
} from "../store/resets.ts";
import { censusOf } from "./census.ts";
import { logEntry, type Write } from "./log.ts";

type ResetKey = Pick<Reset, "guildId" | "id">;

/** Hands `work` the reset as it then stands, and evicts the saves in its scope before anybody hears how it went. */
export function withReset<Result>(
  play: Play,
  { guildId, id }: ResetKey,
  work: (reset: Reset | undefined) => Promise<Result>,
): Promise<Result> {
  return play.servers.inTurn(`resets:${guildId}`, async () => {
    const [reset] = await readResets(play.database, { guildId, id });
    const userId = reset?.scope.userId;
    return work(reset).finally(() =>
      userId === undefined ? play.forgetServers((each) => each === guildId) : play.forget({ guildId, userId }),
    );
  });
}

/** Once `begin` is on disk the reset is bound to happen: if `finishReset` is cut short, housekeeping calls it again. */
export function planReset(
  play: Play,
  admin: PlayerKey,
  scope: Scope,
  told: Phrase,
  upTo?: number,
): ResetKey & { begin: Write } {
  const at = play.now();
  const key = { id: newId(at), guildId: admin.guildId };
  return {
    ...key,
    async begin(client) {
      await beginReset(client, { ...key, at, scope, pendingUpTo: upTo });
      await logEntry(play, admin, told, scope.userId)(client);
    },
  };
}

const isCampaign = (slot: CampaignSlot): boolean => !isChallenge(slot);

/** Each owner hears of it above their next reply, so nothing is sent now. */
function tellOwners(
  play: Play,
  client: Client,
  range: Range,
  kind: ResetNews["kind"],
  saves: CampaignSlot[],
): Promise<void> {
  const owned = new Map<string, number>();
  for (const save of saves) owned.set(save.userId, (owned.get(save.userId) ?? 0) + Number(isCampaign(save)));
  const at = play.now();
  return editAccounts(client, play.database, {
    range,
    userIds: owned,
    part: RESET_NEWS,
    change: (account, userId) => tellOfReset(account, { kind, at, campaigns: owned.get(userId) ?? 0 }),
  });
}

/** Resolves to the number of campaigns that the reset took. */
export function finishReset(play: Play, key: ResetKey): Promise<number> {
  const { database } = play;
  return withReset(play, key, async (reset) => {
    if (!reset) return 0;
    const upTo = reset.pendingUpTo;
    if (upTo !== undefined) {
      for await (const range of rangesOf(database, reset.guildId, reset.scope, giveWayAfterWriting)) {
        await database.write(async (client) => {
          await tellOwners(play, client, range, "reset", await markSaves(client, database, reset, upTo, range));
          if (isLast(range)) await endReset(client, reset);
        });
      }
    }
    return countResetSaves(database, reset);
  });
}

export interface ResetOffer {
  readonly server: Server;
  readonly census: Census;
  readonly offer: number;
  /** Whether it takes the place of an offer that showed fewer campaigns. */
  readonly hasGrown: boolean;
}

export interface FinishedReset {
  readonly id: number;
  readonly campaigns: number;
}

/** Resets what the `confirmed` offer showed. Without one, or if there is more by now, it resolves to a new offer. */
export async function resetOrOffer(
  admin: Caller,
  scope: Scope,
  confirmed: number | undefined,
): Promise<ResetOffer | FinishedReset> {
  const { play } = admin.bot;
  const { guildId } = admin.player;
  const shown = confirmed === undefined ? undefined : offeredExtent(await admin.peek(), scope, confirmed);
  const census = await censusOf(play, guildId, scope);
  requireSomethingToReset(census);
  const server = await play.servers.get(guildId);
  if (confirmed === undefined || !shown || hasGrown(shown, census)) {
    const offer = await admin.transact((session) => offerReset(session, scope, census));
    return { server, census, offer, hasGrown: shown !== undefined };
  }
  const told = phrase("admin.log.reset", { scope: describeScope(server, scope) });
  const reset = planReset(play, admin.player, scope, told, shown.newest);
  await admin.transact((session) => takeResetOffer(session, scope, confirmed), reset.begin);
  const campaigns = await finishReset(play, reset);
  // Reload the admin's account, so that the reply shows no notice from a campaign that was just reset.
  return admin.transact(() => ({ id: reset.id, campaigns }));
}

/** Newest first. */
export async function undoableResets({ database, now }: Play, guildId: string): Promise<Reset[]> {
  return (await readResets(database, { guildId })).filter((reset) => undoDeadline(reset) > now());
}

/** It stops one past `COUNTED_CAMPAIGNS`. */
export function campaignsIn({ database }: Play, reset: Reset): Promise<number> {
  return countResetSaves(database, reset, COUNTED_CAMPAIGNS + 1);
}

/** `first` is written with the first campaign that comes back. */
async function restoreAll(play: Play, reset: Reset, first?: Write): Promise<FinishedUndo> {
  const { database } = play;
  const whole = { campaigns: 0, skipped: [] as CampaignSlot[] };
  let hasRestored = false;
  for await (const range of rangesOf(database, reset.guildId, reset.scope, giveWayAfterWriting)) {
    const { restored, skipped } = await database.write(async (client) => {
      const undoing = await restoreSaves(client, database, reset, range);
      await tellOwners(play, client, range, "undo", undoing.restored);
      if (!hasRestored && undoing.restored.length > 0) await first?.(client);
      if (isLast(range)) await endUndo(client, reset);
      return undoing;
    });
    hasRestored ||= restored.length > 0;
    whole.campaigns += restored.filter(isCampaign).length;
    whole.skipped.push(...skipped.filter(isCampaign));
  }
  return whole;
}

/** Whoever it skips is left to be undone later. If it is cut short, housekeeping calls `finishUndo`. */
export function undoReset(play: Play, admin: PlayerKey, id: number): Promise<FinishedUndo> {
  return withReset(play, { guildId: admin.guildId, id }, async (reset) => {
    if (!reset || undoDeadline(reset) <= play.now()) refuse("resetGone", { days: UNDO_DAYS });
    const told = phrase("admin.log.undid", {
      scope: describeScope(await play.servers.get(admin.guildId), reset.scope),
    });
    // One player's is a single transaction.
    if (reset.scope.userId === undefined) await play.database.write((client) => beginUndo(client, reset));
    return restoreAll(play, reset, logEntry(play, admin, told, reset.scope.userId));
  });
}

export function finishUndo(play: Play, key: ResetKey): Promise<void> {
  return withReset(play, key, async (reset) => {
    if (reset?.isUndoing) await restoreAll(play, reset);
  });
}
