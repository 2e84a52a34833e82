// The unit of work over a real database, with no Discord, and a clock that moves only when told to.
import { onTestFinished } from "vitest";
import { finishReset, planReset } from "../../src/admin/resets.ts";
import { phrase } from "../../src/content/phrase.ts";
import { Play } from "../../src/play/play.ts";
import { NO_TELEMETRY } from "../../src/play/telemetry.ts";
import { startCampaign } from "../../src/services/account/campaigns.ts";
import { requireGame } from "../../src/services/kernel/game.ts";
import { openDatabase } from "../../src/store/open.ts";
import { scratchDatabaseUrl } from "./database.ts";
import { START_OF_TIME } from "./player.ts";

export const keyFor = (user, guildId = "4194304") => ({ guildId, userId: String(user) });

export function begin(session, worldId = "campo") {
  const world = session.server.worlds.require(worldId);
  return startCampaign(session, { name: "Ana", world, region: world.regions.require("fazenda") });
}

/** `inGame(rule)` is a rule for `play.run` that works on the active campaign. */
export const inGame = (rule) => (session) => rule(requireGame(session));

/** Resets a scope as `admin` would, with no question asked. */
export async function reset(play, admin, scope) {
  const planned = planReset(play, admin, scope, phrase("admin.scope.server"));
  await play.database.write(planned.begin);
  await finishReset(play, planned);
}

export async function openPlay() {
  const database = await openDatabase(await scratchDatabaseUrl());
  onTestFinished(() => database.close());
  const time = { now: START_OF_TIME };
  const batches = [];
  const telemetry = { ...NO_TELEMETRY, committed: (units) => batches.push(units) };
  /** Another process on the same database, or this one after a restart: it shares no cache. */
  const newPlay = () => new Play({ database, now: () => time.now, gameSpeed: 1, telemetry });
  return { database, time, batches, newPlay, play: newPlay() };
}
