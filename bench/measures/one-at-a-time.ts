// How long single interactions take, from the user's send to the answer, with nothing else in flight.
import { loadCommands } from "../../src/discord/registry.ts";
import { createLog } from "../../src/log.ts";
import { startBot } from "../../src/main.ts";
import type { Play } from "../../src/play/play.ts";
import type { Reply, SandboxUser } from "../../src/sandbox/sandbox.ts";
import { changeHero, stepOf } from "../../src/services/adventure/state.ts";
import { type Game, requireGame } from "../../src/services/game.ts";
import { boardOf, MARKS, MEASURES } from "../../src/services/together/milestones.ts";
import { setScore } from "../../src/services/together/scores.ts";
import { readSettings } from "../../src/settings.ts";
import { crawl } from "../crawl.ts";
import { makeLateGame } from "../late-game.ts";
import { percentile } from "../load.ts";
import { CROWD, type Finding, type Measure, type Rig, times } from "../rig.ts";
import { installCrowdedPack, populate, withPlay } from "../saves.ts";

const SAMPLES = 101;
const WARM_UP = 500;
/** A sweep tries everything once, and measures properly only what then took longer than this many gathers. */
const WORTH_MEASURING = 2;
const SAMPLES_IN_A_SWEEP = 21;

interface Scene {
  readonly play: Play;
  farmer(prepare?: (game: Game) => void): Promise<SandboxUser>;
  arrange(user: SandboxUser, rule: (game: Game) => unknown): Promise<unknown>;
}

/** The bot runs in this process, so that a save can be put back between two tries. */
async function withBot<Result>({ sandbox }: Rig, url: string, use: (scene: Scene) => Promise<Result>): Promise<Result> {
  const settings = {
    ...readSettings({ DISCORD_API_URL: sandbox.apiUrl }),
    DISCORD_TOKEN: sandbox.token,
    DATABASE_URL: url,
  };
  const { play, stop } = await startBot({ settings, log: createLog("error"), sandboxed: true, onFatal: console.error });
  const arrange: Scene["arrange"] = (user, rule) =>
    play.run([{ guildId: sandbox.guildId, userId: user.id }], (visit) => rule(requireGame(visit)));
  async function farmer(prepare?: (game: Game) => void): Promise<SandboxUser> {
    const user = sandbox.user();
    await user.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
    if (prepare) await arrange(user, prepare);
    return user;
  }
  return use({ play, farmer, arrange }).finally(stop);
}

async function timed<Result>(make: () => Promise<Result>): Promise<[ms: number, result: Result]> {
  const startedAt = performance.now();
  const result = await make();
  return [performance.now() - startedAt, result];
}

/** The median time of something over that of a gather. They take turns, so that a busy moment slows both. */
type InGathers = (
  samples: number,
  before: (sample: number) => Promise<unknown>,
  make: () => Promise<unknown>,
) => Promise<number>;

async function yardstick({ farmer, arrange }: Scene): Promise<InGathers> {
  const user = await farmer();
  const inGathers: InGathers = async (samples, before, make) => {
    const [gathers, others]: [number[], number[]] = [[], []];
    for (let sample = 0; sample < samples; sample++) {
      await arrange(user, ({ save }) => Object.assign(save, { energy: 100 }));
      gathers.push((await timed(() => user.command("coletar", { item: "madeira" })))[0]);
      await before(sample);
      others.push((await timed(make))[0]);
    }
    return percentile(others, 0.5) / percentile(gathers, 0.5);
  };
  const nothing = async (): Promise<void> => undefined;
  await inGathers(WARM_UP, nothing, nothing);
  return inGathers;
}

/** Everybody is on every board and has something on the market. */
function takePart(game: Game, number: number): void {
  for (const mark of MARKS)
    for (const measure of MEASURES) setScore(game, boardOf(measure, mark), (number * 7919) % 50_000);
  const goods = game.world.items.all.filter(({ kind }) => kind === "fish" || kind === "crop");
  game.save.listings = new Map([
    [1, { item: goods[number % goods.length]?.id ?? "", count: 5, unitPrice: 10 + (number % 300) }],
  ]);
}

async function sweep(scene: Scene, saveKind: string, user: SandboxUser): Promise<Finding> {
  const commands = (await loadCommands()).all.filter(({ admin }) => !admin);
  const inGathers = await yardstick(scene);
  const costs = new Map<string, number>();
  await crawl({
    ...scene,
    user,
    friend: await scene.farmer(),
    commands,
    async onAttempt({ kind, rewind, make }) {
      await rewind();
      const answer = await make();
      const hasPicture = "files" in answer && answer.files.some(({ name }) => name.endsWith(".png"));
      if (hasPicture) return answer;
      let cost = await inGathers(1, rewind, make);
      if (cost > WORTH_MEASURING) cost = await inGathers(SAMPLES_IN_A_SWEEP, rewind, make);
      costs.set(kind, Math.max(cost, costs.get(kind) ?? 0));
      await rewind();
      return make();
    },
  });
  const worst = [...costs].sort(([, a], [, b]) => b - a);
  return {
    measure: `The dearest of ${costs.size} kinds of command, button and autocomplete: ${saveKind}`,
    result: `${worst
      .slice(0, 4)
      .map(([kind, cost]) => `\`${kind}\` ${times(cost)}`)
      .join(", ")}`,
    target: "5× a gather",
    met: (worst[0]?.[1] ?? 0) <= 5,
  };
}

export const everything: Measure = async (rig) => {
  const { guildId } = rig.sandbox;
  const findings: Finding[] = [];
  for (const size of [10, CROWD]) {
    const url = rig.emptyDatabase();
    await withPlay(url, (play) => populate(play, { guildId, size, prepare: takePart }));
    await withBot(rig, url, async (scene) => {
      const server = `${size.toLocaleString("en")} players`;
      findings.push(await sweep(scene, `a new save, ${server}`, await scene.farmer()));
      await installCrowdedPack(scene.play, guildId);
      findings.push(await sweep(scene, `a late-game save, ${server}`, await scene.farmer(makeLateGame)));
    });
  }
  return findings;
};

/** Every try is on another day, at another hour and with other gold, so no picture comes from the cache. */
export const pictures: Measure = (rig) =>
  withBot(rig, rig.emptyDatabase(), async (scene) => {
    const inGathers = await yardstick(scene);
    const user = await scene.farmer(makeLateGame);
    const screens = [
      ["farm", "fazenda", "status"],
      ["place", "loja", "status"],
      ["map", "vale", "ir"],
      ["fight", "caverna", "combater", { monstro: "gosma" }],
      ["morning", "vale", "dormir"],
    ] as const;
    const costs: [string, number][] = [];
    for (const [name, destino, command, options] of screens) {
      await user.command("ir", { destino });
      const moment = (sample: number): object => ({
        day: 113 + sample,
        minute: 420 + (sample % 18) * 60,
        gold: sample,
        name: `Ana ${sample}`,
      });
      const vary = (sample: number): Promise<unknown> =>
        scene.arrange(user, ({ save }) => Object.assign(save, moment(sample)));
      costs.push([name, await inGathers(SAMPLES, vary, () => user.command(command, options))]);
    }
    const result = costs.map(([name, cost]) => `${name} ${times(cost)}`).join(", ");
    return [
      {
        measure: "A screen with a fresh picture, against a gather",
        result,
        target: "25×",
        met: costs.every(([, cost]) => cost < 25),
      },
    ];
  });

async function tapThrough(user: SandboxUser, first: Reply, labels: readonly string[]): Promise<Reply> {
  let reply = first;
  for (const label of labels) {
    reply = await user.click(reply, label);
    if (reply.modal)
      reply = await user.submit(
        reply,
        Object.fromEntries(
          reply.modal.components
            .flatMap((row) => ("component" in row ? [[row.component.custom_id, "Ana"]] : []))
            .slice(0, 1),
        ),
      );
  }
  return reply;
}

async function adventureTurn(scene: Scene): Promise<Finding> {
  const inGathers = await yardstick(scene);
  const user = await scene.farmer();
  await tapThrough(user, await user.command("aventura"), ["Começar", "Sentinela", "Acampamento", "Procurar batalha"]);
  let battle: Reply | undefined;
  let [turns, step] = [0, 0];
  // Both sides are healed before each turn, so that the battle never ends.
  async function heal(): Promise<void> {
    await scene.arrange(user, (game) => {
      turns += Number(battle !== undefined && stepOf(game) === step + 1);
      changeHero(game, (hero) => Object.assign(hero, { life: 500, battle: { ...hero.battle, life: 500 } }));
      step = stepOf(game);
    });
    battle = await user.command("aventura");
  }
  const cost = await inGathers(5 * SAMPLES, heal, () => user.click(battle as Reply, "Espadada"));
  if (turns !== 5 * SAMPLES - 1) throw new Error(`Only ${turns} of the clicks played a turn`);
  return { measure: "An adventure turn, against a gather", result: times(cost), target: "2×", met: cost <= 2 };
}

/** Each is the first of its kind since the bot started, and so the slowest. */
async function arenaLimits({ farmer }: Scene): Promise<Finding> {
  const user = await farmer();
  const [game, map] = await timed(async () =>
    tapThrough(user, await user.command("arena"), ["Novo jogo", "Mulher", "Médio", "Agilista"]),
  );
  const [screen, stepped] = await timed(() => user.click(map, "Leste"));
  const [menu, opened] = await timed(() => user.click(stepped, "Menu"));
  const atTheGate = await tapThrough(user, opened, ["Voltar ao jogo", "Leste"]);
  const [stage] = await timed(() => user.click(atTheGate, "Batalhar"));
  return {
    measure: "The arena: starting a game, a stage, a screen, a menu",
    result: [game, stage, screen, menu].map((ms) => `${Math.round(ms)} ms`).join(", "),
    target: "10 s, 5 s, 3 s, 1 s",
    met: game < 10_000 && stage < 5000 && screen < 3000 && menu < 1000,
  };
}

export const sideGames: Measure = (rig) =>
  withBot(rig, rig.emptyDatabase(), async (scene) => [await arenaLimits(scene), await adventureTurn(scene)]);
