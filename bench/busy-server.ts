// The server that costs the most to read: every player is on every board, helps with the goal and sells on the market.

import { logEntry } from "../src/admin/log.ts";
import { phrase } from "../src/content/phrase.ts";
import type { Play } from "../src/play/play.ts";
import { boardOfMode as arcadeBoard } from "../src/services/arcade/cabinet.ts";
import { MODES } from "../src/services/arcade/simulation.ts";
import { ARENA_BOARDS } from "../src/services/arena/results.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { thisWeek } from "../src/services/kernel/real-dates.ts";
import { boardOfMilestone, MEASURES, MILESTONES } from "../src/services/together/milestones.ts";
import { setScore } from "../src/services/together/scores.ts";
import { partyBoard } from "../src/services/work-party/share.ts";
import { installCrowdedPack, userIdOf } from "../tests/support/saves.ts";
import { populateByCopying } from "./crowd.ts";

const PLAYERS_TO_A_LOG_ENTRY = 10;

const RANKED = [
  ...MILESTONES.flatMap((mark) => MEASURES.map((measure) => boardOfMilestone(measure, mark))),
  ...MODES.map(arcadeBoard),
  ...Object.values(ARENA_BOARDS),
];

function takePart(game: Game, number: number): void {
  for (const board of RANKED) setScore(game, board, (number * 7919) % 50_000);
  for (const weeksAgo of [0, 1]) setScore(game, partyBoard(thisWeek(game).index - weeksAgo), 1 + (number % 200));
  const goods = game.world.items.all;
  game.save.listings = new Map([
    [1, { item: goods[number % goods.length]?.id ?? "", count: 5, unitPrice: 10 + (number % 301) }],
  ]);
}

export async function fillServer(play: Play, guildId: string, size: number, isPostgres = false): Promise<void> {
  await installCrowdedPack(play, guildId);
  await populateByCopying(play, { guildId, size, prepare: takePart }, isPostgres);
  await play.database.write(async (client) => {
    for (let number = 0; number < size; number += PLAYERS_TO_A_LOG_ENTRY) {
      await logEntry(play, { guildId, userId: userIdOf(0) }, phrase("admin.log.readmitted"), userIdOf(number))(client);
    }
  });
}
