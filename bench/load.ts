// The load generator: a fixed number of interactions in flight, over players who each follow a routine.
import { setTimeout as sleep } from "node:timers/promises";
import { TRANSLATORS } from "../src/content/translators.ts";
import { SLIP_MS } from "../src/content/vocabulary.ts";
import type { Reply, SandboxUser } from "../src/sandbox/sandbox.ts";

const IN_FLIGHT = 64;
const TOO_SOON = TRANSLATORS.pt.plain("slip");

export interface Player {
  readonly user: SandboxUser;
  /** How many steps of the routine they have taken. */
  step: number;
  /** Their place in a crowd, and whom they visit. */
  readonly seat?: { readonly number: number; readonly neighbourId: string };
  last?: Reply | undefined;
}

/** Sends a player's next interaction. Autocomplete leaves no reply. */
export type Routine = (player: Player) => Promise<Reply | undefined>;

/** A stretch of load. */
interface Timing {
  readonly latencies: readonly number[];
  readonly seconds: number;
  readonly generatorSeconds: number;
}

export interface Throughput extends Timing {
  readonly perSecond: number;
  readonly p99Ms: number;
  readonly slowestMs: number;
  /** The share of one core that the generator and the sandbox used; near 1, they were the limit. */
  readonly generatorLoad: number;
}

export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export function throughputOf(timings: readonly Timing[]): Throughput {
  const latencies = timings.flatMap((timing) => timing.latencies);
  const seconds = timings.reduce((sum, timing) => sum + timing.seconds, 0);
  const generatorSeconds = timings.reduce((sum, timing) => sum + timing.generatorSeconds, 0);
  return {
    latencies,
    seconds,
    generatorSeconds,
    perSecond: latencies.length / seconds,
    p99Ms: percentile(latencies, 0.99),
    slowestMs: percentile(latencies, 1),
    generatorLoad: generatorSeconds / seconds,
  };
}

/** A red button does nothing until it has been on screen for a moment. Call this outside what is timed. */
export function outwaitGuard(): Promise<void> {
  return sleep(SLIP_MS + 10);
}

/** A refusal or a tap that came too soon is cheaper than the work, so a measure that meets one would flatter its figure. */
export function requireDone(reply: Reply): Reply {
  const said = reply.message?.embeds.at(-1)?.description;
  if (said?.startsWith("⚠️") || said === TOO_SOON) throw new Error(`A step of the measure was refused: ${said}`);
  return reply;
}

/** Takes players in turn, none twice at once, for as long as `goOn` says. */
export async function drive(
  players: readonly Player[],
  routine: Routine,
  goOn: (sent: number, seconds: number) => boolean,
  inFlight = IN_FLIGHT,
): Promise<Throughput> {
  const latencies: number[] = [];
  const busy = new Set<Player>();
  const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  const seconds = (): number => (performance.now() - startedAt) / 1000;
  let [sent, next] = [0, 0];

  async function keepOneInFlight(): Promise<void> {
    while (goOn(sent, seconds())) {
      const player = players[next++ % players.length] as Player;
      if (busy.has(player)) continue;
      busy.add(player);
      sent += 1;
      const sentAt = performance.now();
      const reply = await routine(player);
      latencies.push(performance.now() - sentAt);
      if (reply) requireDone(reply);
      player.step += 1;
      busy.delete(player);
    }
  }

  await Promise.all(Array.from({ length: Math.min(inFlight, players.length) }, keepOneInFlight));
  const { user, system } = process.cpuUsage(cpuBefore);
  return throughputOf([{ latencies, seconds: seconds(), generatorSeconds: (user + system) / 1e6 }]);
}
