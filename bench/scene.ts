// Times single interactions, from the user's send to the answer, with nothing else in flight.
import { createLog } from "../src/log.ts";
import { startBot } from "../src/main.ts";
import type { Play } from "../src/play/play.ts";
import type { SandboxUser } from "../src/sandbox/sandbox.ts";
import { DAWN } from "../src/services/kernel/clock.ts";
import { type Game, requireGame } from "../src/services/kernel/game.ts";
import { readSettings } from "../src/settings.ts";
import { percentile, requireDone } from "./load.ts";
import type { Rig } from "./rig.ts";

const WARM_UP = 500;

export interface Scene {
  readonly play: Play;
  /** A user with a campaign just begun. Each is an admin too, which changes nothing for a player's commands. */
  farmer(prepare?: (game: Game) => void): Promise<SandboxUser>;
  arrange(user: SandboxUser, rule: (game: Game) => unknown): Promise<unknown>;
}

/** The bot runs in this process, so that a save can be put back between two tries. */
export async function withBot<Result>(
  { sandbox }: Rig,
  url: string,
  use: (scene: Scene) => Promise<Result>,
): Promise<Result> {
  const settings = {
    ...readSettings({ DISCORD_API_URL: sandbox.apiUrl }),
    DISCORD_TOKEN: sandbox.token,
    DATABASE_URL: url,
  };
  // Its buttons are pressed as soon as they are drawn, and each tap must do its work.
  const options = { settings, log: createLog("error"), sandboxed: true, slipMs: 0, onFatal: console.error };
  const { play, stop } = await startBot(options);
  const arrange: Scene["arrange"] = (user, rule) =>
    play.run([{ guildId: sandbox.guildId, userId: user.id }], (session) => rule(requireGame(session)));
  async function farmer(prepare?: (game: Game) => void): Promise<SandboxUser> {
    const user = sandbox.user({ admin: true });
    await user.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
    if (prepare) await arrange(user, prepare);
    return user;
  }
  return use({ play, farmer, arrange }).finally(stop);
}

export async function timed<Result>(make: () => Promise<Result>): Promise<[ms: number, result: Result]> {
  const startedAt = performance.now();
  const result = await make();
  return [performance.now() - startedAt, result];
}

/** The median time of something over that of a gather. They take turns, so that a busy moment slows both. */
export type InGathers = (
  samples: number,
  before: (sample: number) => Promise<unknown>,
  make: () => Promise<unknown>,
) => Promise<number>;

export async function yardstick({ farmer, arrange }: Scene): Promise<InGathers> {
  const user = await farmer();
  const inGathers: InGathers = async (samples, before, make) => {
    const [gathers, others]: [number[], number[]] = [[], []];
    for (let sample = 0; sample < samples; sample++) {
      await arrange(user, ({ save }) => Object.assign(save, { energy: 100, minute: DAWN }));
      const [ms, gathered] = await timed(() => user.command("coletar", { item: "madeira" }));
      requireDone(gathered);
      gathers.push(ms);
      await before(sample);
      others.push((await timed(make))[0]);
    }
    return percentile(others, 0.5) / percentile(gathers, 0.5);
  };
  const nothing = async (): Promise<void> => undefined;
  await inGathers(WARM_UP, nothing, nothing);
  return inGathers;
}
