import { drive } from "../load.ts";
import { CROWD, type Measure, residentMegabytes } from "../rig.ts";
import { gatherAndSleep, PLAIN_DAY_STEPS } from "../routines.ts";

const INTERACTIONS = 1_000_000;
const SAMPLES = 10;

export const memory: Measure = async (rig) => {
  const players = rig.players(CROWD);
  // Each starts at another point of the day, so that every sample has its share of sleeps and pictures.
  for (const [index, player] of players.entries()) player.step = index % PLAIN_DAY_STEPS;
  return rig.running("bot", await rig.crowdedDatabase(), async (bot) => {
    const samples: number[] = [];
    while (samples.length < SAMPLES) {
      await drive(players, gatherAndSleep, (sent) => sent < INTERACTIONS / SAMPLES);
      samples.push(await residentMegabytes(bot));
    }
    const [firstHalf, secondHalf] = [
      Math.max(...samples.slice(0, SAMPLES / 2)),
      Math.max(...samples.slice(SAMPLES / 2)),
    ];
    return [
      {
        measure: "Memory over a million interactions from 100,000 users",
        result: `${secondHalf} MB, ${(secondHalf / firstHalf).toFixed(2)}× the first half's peak (${samples.join(", ")})`,
        target: "level, under 350 MB, aim 256 MB",
        met: secondHalf < 350 && secondHalf < firstHalf * 1.1,
      },
    ];
  });
};
