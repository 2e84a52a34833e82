// Stored games to test on, in either database.
import { onTestFinished } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { Play } from "../../src/play/play.ts";
import { NO_TELEMETRY } from "../../src/play/telemetry.ts";
import { startCampaign } from "../../src/services/account/campaigns.ts";
import { openDatabase } from "../../src/store/open.ts";
import { START_OF_TIME } from "../support/player.ts";

/** Closed when the test ends. */
export async function openForTest(url) {
  const database = await openDatabase(url);
  onTestFinished(() => database.close());
  return database;
}

export const playOn = (database) =>
  new Play({ database, now: () => START_OF_TIME, gameSpeed: 1, telemetry: NO_TELEMETRY });

/** Players take turns between two servers, whose shard keys are 1000 and 1001. */
export const playerNumber = (number) => ({
  guildId: String(BigInt(1000 + (number % 2)) << 22n),
  userId: String(number),
});

/** Begins a campaign for each of `count` players; `change(game, number)` sets each scene. */
export function beginCampaigns(play, count, change = () => undefined) {
  const world = builtInWorlds().require("campo");
  const region = world.regions.require("fazenda");
  return Promise.all(
    Array.from({ length: count }, (_, number) =>
      play.run([playerNumber(number)], (session) => {
        change(startCampaign(session, { name: `Zé "${number}" 🌼`, world, region }), number);
      }),
    ),
  );
}
