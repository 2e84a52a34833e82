// The screens that are timed apart from the sweep: those with a picture, a server's first, and the side games'.

import { builtInPackSource } from "../../src/content/packs/templates.ts";
import type { Reply, SandboxUser } from "../../src/sandbox/sandbox.ts";
import { changeHero, stepOf } from "../../src/services/adventure/state.ts";
import { makeLateGame, makeMidGame } from "../../tests/support/late-game.ts";
import { confirm } from "../../tests/support/situations.ts";
import { requireDone } from "../load.ts";
import { type Finding, type Measure, times } from "../rig.ts";
import { type Scene, timed, withBot, yardstick } from "../scene.ts";

const SAMPLES = 101;
const QUIET_DAY = 17;

function requirePicture(reply: Reply): void {
  if (reply.files.length === 0) throw new Error(`A screen of the measure has no picture: ${reply.text}`);
}

/** Every try is at another hour and with other gold, so no picture comes from the cache. */
export const pictures: Measure = (rig) =>
  withBot(rig, rig.emptyDatabase(), async (scene) => {
    const inGathers = await yardstick(scene);
    // A late save's morning has so much to tell that it goes without its picture.
    const [late, middling] = [await scene.farmer(makeLateGame), await scene.farmer(makeMidGame)];
    await middling.command("dormir");
    const screens = [
      ["farm", "fazenda", "status"],
      ["place", "loja", "status"],
      ["square", "vale", "status"],
      ["map", "vale", "ir"],
      ["fight", "caverna", "combater", { monstro: "gosma" }],
      ["morning", "vale", "dormir"],
    ] as const;
    const costs: [string, number][] = [];
    for (const [name, destino, command, options] of screens) {
      const user = name === "morning" ? middling : late;
      await user.command("ir", { destino });
      const moment = (sample: number): object => ({
        day: user === late ? 113 + sample : QUIET_DAY,
        minute: 420 + (sample % 18) * 60,
        gold: sample,
        name: `Ana ${sample}`,
      });
      const vary = (sample: number): Promise<unknown> =>
        scene.arrange(user, ({ save }) => Object.assign(save, moment(sample)));
      costs.push([name, await inGathers(SAMPLES, vary, () => user.command(command, options).then(requirePicture))]);
    }
    const result = costs.map(([name, cost]) => `${name} ${times(cost)}`).join(", ");
    return [
      {
        measure: "A screen with a fresh picture, against a gather",
        result,
        target: "3×",
        met: costs.every(([, cost]) => cost <= 3),
      },
    ];
  });

/** A server is opened by the first command that comes from it, and then stays in a cache. */
export const firstUse: Measure = (rig) =>
  withBot(rig, rig.emptyDatabase(), async (scene) => {
    const inGathers = await yardstick(scene);
    const user = await scene.farmer();
    const arquivo = { name: "campo.yaml", bytes: Buffer.from(builtInPackSource("campo")) };
    requireDone(await confirm(user, await user.command("admin semear", { arquivo })));
    const forget = async (): Promise<void> => scene.play.servers.forget(rig.sandbox.guildId);
    const cost = await inGathers(SAMPLES, forget, () => user.command("habilidades"));
    return [{ measure: "The command that opens a server's own whole world, against a gather", result: times(cost) }];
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
