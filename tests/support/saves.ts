// Fills a database with campaigns, through the game's own unit of work.
import { parsePack } from "../../src/content/packs/stored-pack.ts";
import { FARM } from "../../src/content/vocabulary.ts";
import { Play } from "../../src/play/play.ts";
import { NO_TELEMETRY } from "../../src/play/telemetry.ts";
import { startCampaign } from "../../src/services/account/campaigns.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { openDatabase } from "../../src/store/open.ts";
import { monotonicNow, type Now } from "../../src/time.ts";
import { crowdedPack } from "./late-game.ts";

const AT_A_TIME = 1000;

export interface Crowd {
  readonly guildId: string;
  readonly size: number;
  /** The number of the first player; see `userIdOf`. */
  readonly first?: number;
  readonly prepare?: (game: Game, number: number) => void;
}

export function userIdOf(number: number): string {
  return String(1_300_000_000_000_000_000n + BigInt(number) * 7919n);
}

export async function withPlay<Result>(
  url: string,
  use: (play: Play) => Promise<Result>,
  now: Now = monotonicNow,
): Promise<Result> {
  const database = await openDatabase(url);
  try {
    return await use(new Play({ database, now, gameSpeed: 1, telemetry: NO_TELEMETRY }));
  } finally {
    await database.close();
  }
}

export async function installCrowdedPack({ database, servers }: Play, guildId: string): Promise<void> {
  const source = crowdedPack();
  await database.write((client) =>
    client.pack.create({ data: { guildId, kind: "world", id: "campo", source, parsed: parsePack(source) } }),
  );
  servers.forget(guildId);
}

export async function populate(play: Play, { guildId, size, first = 0, prepare }: Crowd): Promise<void> {
  for (let done = 0; done < size; done += AT_A_TIME) {
    const numbers = Array.from({ length: Math.min(AT_A_TIME, size - done) }, (_, index) => first + done + index);
    const starts = numbers.map(async (number) => {
      const { refusal } = await play.run([{ guildId, userId: userIdOf(number) }], (session) => {
        const world = session.server.worlds.require("campo");
        const game = startCampaign(session, { name: `Ana ${number}`, world, region: world.regions.require(FARM) });
        prepare?.(game, number);
      });
      if (refusal) throw refusal;
    });
    await Promise.all(starts);
  }
}
