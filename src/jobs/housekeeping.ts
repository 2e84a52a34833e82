// Finishes what a crash cut short, and deletes what has been kept for long enough.
import type { Logger } from "pino";
import { guildsRemovedBefore, type IsInstalled, isOnShard, noteMembership } from "../admin/membership.ts";
import { finishReset, finishUndo, withReset } from "../admin/resets.ts";
import type { Play } from "../play/play.ts";
import { undoDeadline } from "../services/admin/resets.ts";
import { LOG_DAYS, POST_DAYS, REMOVED_SERVER_DAYS, UPLOAD_HOURS } from "../services/admin/retention.ts";
import { withoutRemoval } from "../services/admin/worlds.ts";
import { DAY_MS, HOUR_MS } from "../services/kernel/game.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import { isRemoved } from "../services/kernel/server.ts";
import { isInhabited } from "../store/census.ts";
import type { Client } from "../store/database.ts";
import { forgetLeavers, guildAfter } from "../store/leavers.ts";
import { purgePostsStep } from "../store/post-records.ts";
import { deleteAccounts, findSpentAccounts, purgeLogStep, purgeResetStep, purgeServerStep } from "../store/purges.ts";
import { giveWay, giveWayAfterWriting, rangesOf } from "../store/ranges.ts";
import { readResets } from "../store/resets.ts";
import { deletePack, guildsWithRemovedWorlds, writeSettings } from "../store/servers.ts";
import { dropStaleUpload } from "../store/uploads.ts";
import { EVERY_SECOND, type Schedule, schedule } from "./schedule.ts";
import type { Uptime } from "./uptime.ts";

export interface Housekeeping {
  readonly play: Play;
  /** Whether this process serves a server now. It leaves the others to their own. */
  serves(guildId: string): boolean;
  readonly isInstalled: IsInstalled;
  goOn(): boolean;
}

async function repeat({ play, goOn }: Housekeeping, step: (client: Client) => Promise<boolean>): Promise<void> {
  while (goOn() && (await play.database.write(step))) await giveWayAfterWriting(play.database);
}

async function settleResets(round: Housekeeping): Promise<void> {
  const { play } = round;
  for (const reset of await readResets(play.database, {})) {
    if (!round.goOn() || !round.serves(reset.guildId)) continue;
    if (reset.pendingUpTo !== undefined) await finishReset(play, reset);
    if (reset.isUndoing) await finishUndo(play, reset);
    if (undoDeadline(reset) > play.now()) continue;
    await withReset(play, reset, () => repeat(round, (client) => purgeResetStep(client, reset.id)));
  }
}

async function purgeServers(round: Housekeeping): Promise<void> {
  const { play } = round;
  for (const guildId of await guildsRemovedBefore(play, play.now() - REMOVED_SERVER_DAYS * DAY_MS)) {
    if (!round.goOn() || !round.serves(guildId)) continue;
    // No event tells of a return without the bot user, and 0.2.0 recorded every such server as removed.
    if (await round.isInstalled(guildId)) {
      await noteMembership(play, guildId, true);
      continue;
    }
    await repeat(round, (client) => purgeServerStep(client, guildId)).finally(() => {
      play.servers.forget(guildId);
      play.forgetServers((id) => id === guildId);
    });
  }
}

/** A removed world goes once it is empty; the hour's wait lets a campaign that was starting in it be counted. */
async function dropRemovedWorlds({ play, serves, goOn }: Housekeeping): Promise<void> {
  const { database, servers } = play;
  for (const guildId of (await guildsWithRemovedWorlds(database)).filter(serves)) {
    for (const { id, at } of (await servers.get(guildId)).settings.removedWorlds) {
      if (!goOn() || play.now() < at + HOUR_MS) continue;
      await servers.change(guildId, async (server) => {
        if (!isRemoved(server, id) || (await isInhabited(database, guildId, id))) return;
        await database.write(async (client) => {
          await deletePack(client, guildId, { kind: "world", id });
          await writeSettings(client, guildId, withoutRemoval(server.settings, id));
        });
      });
    }
  }
}

async function dropSpentAccounts({ play, serves, goOn }: Housekeeping): Promise<void> {
  const today = Math.floor(play.now() / DAY_MS);
  for (let after: PlayerKey | undefined = { guildId: "", userId: "" }; after && goOn(); await giveWay()) {
    const { spent, next } = await findSpentAccounts(play.database, after, today);
    after = next;
    const ours = spent.filter(({ guildId }) => serves(guildId));
    if (ours.length === 0) continue;
    await deleteAccounts(play.database, ours);
    for (const player of ours) play.forget(player);
  }
}

async function dropLeaversIds({ play, serves, goOn }: Housekeeping): Promise<void> {
  const { database } = play;
  for (let id = await guildAfter(database, ""); id; id = await guildAfter(database, id)) {
    await giveWay();
    if (!serves(id)) continue;
    for await (const range of rangesOf(database, id)) {
      if (!goOn()) return;
      for await (const holder of forgetLeavers(database, range)) {
        play.forget(holder);
        await giveWay();
      }
    }
  }
}

export async function keepHouse(round: Housekeeping): Promise<void> {
  const now = round.play.now();
  await settleResets(round);
  await repeat(round, (client) => dropStaleUpload(client, now - UPLOAD_HOURS * HOUR_MS));
  await repeat(round, (client) => purgeLogStep(client, now - LOG_DAYS * DAY_MS));
  await repeat(round, (client) => purgePostsStep(client, { at: { lt: now - POST_DAYS * DAY_MS } }));
  await dropRemovedWorlds(round);
  await dropSpentAccounts(round);
  await dropLeaversIds(round);
  // Last, since it fails when Discord does not answer.
  await purgeServers(round);
}

/** A round as soon as a shard is being served, and then one an hour. */
export function startHousekeeping(play: Play, uptime: Uptime, isInstalled: IsInstalled, log: Logger): Schedule {
  const dueAt = new Map<number, number>();
  return schedule("housekeeping", EVERY_SECOND, log, async (_, stopping) => {
    const shardIds = uptime.serving.map(({ shardId }) => shardId);
    if (shardIds.every((shardId) => play.steadyNow() < (dueAt.get(shardId) ?? 0))) return;
    for (const shardId of shardIds) dueAt.set(shardId, play.steadyNow() + HOUR_MS);
    const serves = (guildId: string): boolean => uptime.serving.some((shard) => isOnShard(guildId, shard));
    await keepHouse({ play, serves, isInstalled, goOn: () => !stopping.aborted });
  });
}
