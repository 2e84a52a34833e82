// Builds are timed in short turns, so that a spell in which the machine or its disk is slow falls on all of them.
import { drive, type Player, type Routine, type Throughput, throughputOf } from "./load.ts";
import { type Build, PLAYERS, Rig } from "./rig.ts";

const TURN_SECONDS = 1;

/** Players on the same step all want a picture at once, and the bot draws no more than this many. */
const IN_STEP_AT_ONCE = 32;

interface Day {
  readonly routine: Routine;
  readonly steps: number;
}

interface Contender {
  readonly build: Build;
  readonly url: string;
}

interface Lane {
  readonly name: string;
  readonly players: Player[];
  readonly turns: Throughput[];
}

/** It also spreads the players evenly over the day, so that the mix is the same however far a build gets in it. */
async function warmUp(players: Player[], { routine, steps }: Day, forSeconds: number): Promise<void> {
  for (let step = 1; step < steps; step++) {
    const behind = players.filter((_, index) => index % steps >= step);
    await drive(behind, routine, (sent) => sent < behind.length, IN_STEP_AT_ONCE);
  }
  await drive(players, routine, (_, seconds) => seconds < forSeconds);
}

async function takeTurns(lanes: readonly Lane[], { routine }: Day, forSeconds: number): Promise<void> {
  for (let timed = 0; timed < forSeconds; timed += TURN_SECONDS) {
    for (const { players, turns } of lanes) {
      turns.push(await drive(players, routine, (_, seconds) => seconds < TURN_SECONDS));
      // Each turn starts at the head of the list, and a slow build would never reach its tail.
      players.push(...players.splice(0, (turns.at(-1)?.latencies.length ?? 0) % players.length));
    }
  }
}

/** Runs all the contenders at once, each behind a sandbox of its own, and loads one at a time. */
export async function compare<Name extends string>(
  { seconds }: Rig,
  day: Day,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, Throughput>> {
  const lanes: Lane[] = [];

  async function startEach([first, ...rest]: [string, Contender][]): Promise<void> {
    if (!first) return takeTurns(lanes, day, seconds);
    const [name, { build, url }] = first;
    const rig = await Rig.open(seconds);
    const players = rig.players(PLAYERS);
    lanes.push({ name, players, turns: [] });
    try {
      await rig.running(build, url, () => warmUp(players, day, seconds / 3).then(() => startEach(rest)));
    } finally {
      await rig.close();
    }
  }

  await startEach(Object.entries(contenders));
  return Object.fromEntries(lanes.map(({ name, turns }) => [name, throughputOf(turns)])) as Record<Name, Throughput>;
}
