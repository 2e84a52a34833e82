import { receive } from "../../src/services/kernel/inventory.ts";
import { installCrowdedPack, populate, withPlay } from "../../tests/support/saves.ts";
import { compare } from "../compare.ts";
import { drive, type Throughput } from "../load.ts";
import { type Build, CROWD, type Finding, type Measure, PLAYERS, type Rig, rateOf, times } from "../rig.ts";
import { gatherAndSleep, PLAIN_DAY_STEPS, VARIED_DAY_STEPS, variedDay } from "../routines.ts";
import { livenUp, makeVeteran } from "../veterans.ts";

function ratio(measure: string, ours: Throughput, theirs: Throughput, least: number, aim: number): Finding {
  const found = ours.perSecond / theirs.perSecond;
  return {
    measure,
    result: `${times(found)} (${rateOf(ours)} against ${rateOf(theirs)})`,
    target: `${least}×, aim ${aim}×`,
    met: found >= least,
  };
}

const PLAIN_DAYS = { routine: gatherAndSleep, steps: PLAIN_DAY_STEPS };
const VARIED_DAYS = { routine: variedDay, steps: VARIED_DAY_STEPS };

export const plain: Measure = async (rig) => {
  const { ceiling, usual, bot } = await compare(rig, PLAIN_DAYS, {
    ceiling: { build: "ceiling", url: rig.emptyDatabase() },
    usual: { build: "usual", url: await rig.newSaves() },
    bot: { build: "bot", url: await rig.newSaves() },
  });
  const p99 = bot.p99Ms / usual.p99Ms;
  return [
    ratio("Gather and sleep, against the usual build", bot, usual, 8, 12),
    {
      measure: "99th percentile at that load",
      result: `${times(p99)} (${Math.round(bot.p99Ms)} ms against ${Math.round(usual.p99Ms)} ms)`,
      target: "0.25×, aim 0.1×",
      met: p99 <= 0.25,
    },
    {
      measure: "The same, against discord.js with no game",
      result: `${times(bot.perSecond / ceiling.perSecond)} (${rateOf(ceiling)})`,
    },
    { measure: "Load generator's use of one core meanwhile", result: `${Math.round(bot.generatorLoad * 100)}%` },
  ];
};

/** New saves with something to give, in a server with a visitor and a work party. */
export async function livelyServer(rig: Rig, size: number): Promise<string> {
  const { guildId } = rig.sandbox;
  const url = rig.emptyDatabase();
  await withPlay(url, async (play) => {
    await livenUp(play, guildId, size);
    await populate(play, { guildId, size, prepare: (game) => receive(game, "madeira", 50) });
  });
  return url;
}

export const varied: Measure = async (rig) => {
  const { usual, bot } = await compare(rig, VARIED_DAYS, {
    usual: { build: "usual", url: await livelyServer(rig, PLAYERS) },
    bot: { build: "bot", url: await livelyServer(rig, PLAYERS) },
  });
  return [ratio("Commands, buttons and autocomplete, against the usual build", bot, usual, 6, 12)];
};

export const late: Measure = async (rig) => {
  const { guildId } = rig.sandbox;
  const url = rig.emptyDatabase();
  await withPlay(url, async (play) => {
    await installCrowdedPack(play, guildId);
    await livenUp(play, guildId, PLAYERS);
    await populate(play, { guildId, size: PLAYERS, prepare: makeVeteran });
  });
  const { fresh, veteran } = await compare(rig, PLAIN_DAYS, {
    fresh: { build: "bot", url: await rig.newSaves() },
    veteran: { build: "bot", url },
  });
  return [ratio("Late-game saves, against new ones", veteran, fresh, 0.6, 0.9)];
};

/** Each of 100,000 players sends one command, so none is ever in the cache. */
export const cold: Measure = async (rig) => {
  const WARM_UP = 2000;
  const once = async (build: Build): Promise<Throughput> => {
    // A stride through the players, so that neighbours on disk are not read together.
    const everybody = rig.players(CROWD);
    const players = everybody
      .map((_, index) => everybody[(index * 7919) % CROWD] ?? everybody[0])
      .filter((player) => player !== undefined);
    return rig.running(build, await rig.crowdedDatabase(), async () => {
      await drive(players.slice(0, WARM_UP), gatherAndSleep, (sent) => sent < WARM_UP);
      return drive(
        players.slice(WARM_UP),
        gatherAndSleep,
        (sent, seconds) => sent < CROWD - WARM_UP && seconds < rig.seconds,
      );
    });
  };
  const usual = await once("usual");
  return [ratio("Saves not in the cache, against the usual build", await once("bot"), usual, 2, 4)];
};

export function postgres(url: string): Measure {
  return async (rig) => {
    const { onSqlite, onPostgres } = await compare(rig, PLAIN_DAYS, {
      onSqlite: { build: "bot", url: await rig.newSaves() },
      onPostgres: { build: "bot", url: await rig.newSaves(url) },
    });
    return [ratio("PostgreSQL, against SQLite", onPostgres, onSqlite, 0.7, 1)];
  };
}
