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
}

/** So that the timed part has the same mix, however far a build gets in the day. */
async function spreadOverDay(players: Player[], { routine, steps }: Day): Promise<void> {
  for (let step = 1; step < steps; step++) {
    const behind = players.filter((_, index) => index % steps >= step);
    await drive(behind, routine, (sent) => sent < behind.length, IN_STEP_AT_ONCE);
  }
}

async function takeTurn(players: Player[], { routine }: Day): Promise<Throughput> {
  const turn = await drive(players, routine, (_, seconds) => seconds < TURN_SECONDS);
  // A turn starts at the head of the list, and a slow build would never reach its tail.
  players.push(...players.splice(0, turn.latencies.length % players.length));
  return turn;
}

/** The order is reversed each round, so that no lane always follows the same one. */
async function takeTurns(lanes: readonly Lane[], day: Day, seconds: number): Promise<Record<string, Throughput>> {
  const timed = lanes.map((lane) => ({ ...lane, turns: [] as Throughput[] }));
  for (let spent = 0; spent < seconds; spent += TURN_SECONDS) {
    for (const { players, turns } of timed) turns.push(await takeTurn(players, day));
    timed.reverse();
  }
  return Object.fromEntries(timed.map(({ name, turns }) => [name, throughputOf(turns)]));
}

/** Runs all the contenders at once, each behind a sandbox of its own, and loads one at a time. */
export function compare<Name extends string>(
  { seconds }: Rig,
  day: Day,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, Throughput>> {
  async function warmUpAndTime(lanes: readonly Lane[]): Promise<Record<Name, Throughput>> {
    for (const { players } of lanes) await spreadOverDay(players, day);
    await takeTurns(lanes, day, seconds / 3);
    return takeTurns(lanes, day, seconds);
  }

  async function start([next, ...rest]: [string, Contender][], lanes: Lane[]): Promise<Record<Name, Throughput>> {
    if (!next) return warmUpAndTime(lanes);
    const [name, { build, url }] = next;
    const rig = await Rig.open(seconds);
    const lane = { name, players: rig.players(PLAYERS) };
    return rig.running(build, url, () => start(rest, [...lanes, lane])).finally(() => rig.close());
  }

  return start(Object.entries(contenders), []);
}
