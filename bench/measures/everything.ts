// Every kind of command, button and autocomplete that draws no picture, against a gather.

import { withScratchSchema } from "../../scripts/scratch-schema.ts";
import type { Reply, SandboxUser } from "../../src/sandbox/sandbox.ts";
import { receive } from "../../src/services/kernel/inventory.ts";
import type { Command } from "../../src/ui/command.ts";
import { loadCommands } from "../../src/ui/registry.ts";
import { type Crawl, crawl } from "../../tests/support/crawl.ts";
import { makeLateGame } from "../../tests/support/late-game.ts";
import { userIdOf, withPlay } from "../../tests/support/saves.ts";
import { confirm, loadSituations, stage } from "../../tests/support/situations.ts";
import { fillServer } from "../busy-server.ts";
import { requireDone } from "../load.ts";
import { type Finding, type Measure, type Rig, times } from "../rig.ts";
import { type InGathers, type Scene, withBot, yardstick } from "../scene.ts";

const MOST_GATHERS = 5;
/** Everything is tried once, and measured properly only if it took over this many gathers and would be named. */
const WORTH_MEASURING = 2;
const NAMED = 4;
/** A kind of press is met on many screens, and is timed on the first few. */
const TRIES_OF_A_KIND = 3;
const SAMPLES = 21;
/** More than the cache of saves holds, so that whatever looks through it pays in full. */
const RECENT_PLAYERS = 20_000;

/** What goes through every player of a server, or a whole world. The `bulk` measure times these. */
const BULK = /admin (estatisticas|turma|semear|resetar(?! jogador))|admin-remover/;
/** Of those, the ones that lead to nothing else, and so need not even be tried. */
const NEVER_LIGHT = /^(admin estatisticas|admin turma|admin semear|admin-remover)$/;

/** Keeps the dearest try of each kind. */
class Sweep {
  readonly #costs = new Map<string, number>();
  readonly #inGathers: InGathers;

  constructor(inGathers: InGathers) {
    this.#inGathers = inGathers;
  }

  async time(kind: string, before: () => Promise<unknown>, make: () => Promise<unknown>): Promise<void> {
    let cost = await this.#inGathers(1, before, make);
    const toBeat = Math.max(WORTH_MEASURING, this.#costs.get(kind) ?? 0, this.#dearest()[NAMED - 1]?.[1] ?? 0);
    if (cost > toBeat) cost = await this.#inGathers(SAMPLES, before, make);
    this.#costs.set(kind, Math.max(cost, this.#costs.get(kind) ?? 0));
  }

  crawl(plan: Omit<Crawl, "onAttempt">): Promise<void> {
    const tries = new Map<string, number>();
    return crawl({
      ...plan,
      onAttempt: async ({ kind, rewind, make }) => {
        await rewind();
        const answer = await make();
        const hasPicture = "files" in answer && answer.files.some(({ name }) => name.endsWith(".png"));
        const tried = tries.get(kind) ?? 0;
        if (hasPicture || BULK.test(kind) || tried === TRIES_OF_A_KIND) return answer;
        tries.set(kind, tried + 1);
        await this.time(kind, rewind, make);
        await rewind();
        return make();
      },
    });
  }

  #dearest(): [kind: string, cost: number][] {
    return [...this.#costs].sort(([, a], [, b]) => b - a).slice(0, NAMED);
  }

  finding(subject: string): Finding {
    const worst = this.#dearest();
    return {
      measure: `The dearest of ${this.#costs.size} kinds: ${subject}`,
      result: worst.map(([kind, cost]) => `\`${kind}\` ${times(cost)}`).join(", "),
      target: `${MOST_GATHERS}× a gather`,
      met: worst.every(([, cost]) => cost <= MOST_GATHERS),
    };
  }
}

/** A crawl cannot wind these back, so here each undoes the other. */
async function resetAndUndo(sweep: Sweep, admin: SandboxUser, player: SandboxUser): Promise<void> {
  const ask = (): Promise<Reply> => admin.command("admin resetar", { jogador: player });
  const undo = async (reset: Reply): Promise<Reply> => requireDone(await admin.click(reset, /Desfazer/));
  let reply = await confirm(admin, await ask());
  await sweep.time(
    "one player's reset",
    () => undo(reply).then(async () => (reply = await ask())),
    async () => (reply = await confirm(admin, reply)),
  );
  await undo(reply);
  await sweep.time(
    "its undo",
    async () => (reply = await confirm(admin, await ask())),
    () => undo(reply),
  );
}

type Walk = (sweep: Sweep, scene: Scene, all: readonly Command[]) => Promise<void>;

const asPlayer =
  (prepare?: typeof makeLateGame): Walk =>
  async (sweep, { play, farmer }, all) => {
    const commands = all.filter(({ admin }) => !admin);
    await sweep.crawl({ play, commands, user: await farmer(prepare), friend: await farmer(), within: /^(?!admin)/ });
  };

const inRareSituations: Walk = async (sweep, { play, farmer }, all) => {
  for (const situation of await loadSituations()) {
    await sweep.crawl(await stage(situation, { play, user: await farmer(), friend: await farmer() }, all));
  }
};

const asAdmin: Walk = async (sweep, { play, farmer }, all) => {
  const commands = all.filter(({ admin, name }) => admin && !NEVER_LIGHT.test(name));
  const within = { test: (name: string) => /^admin|^cancelar/.test(name) && !NEVER_LIGHT.test(name) };
  for (const friend of [await farmer((game) => receive(game, "madeira", 5)), await farmer(makeLateGame)]) {
    const user = await farmer();
    await sweep.crawl({ play, commands, user, friend, within });
    await resetAndUndo(sweep, user, friend);
  }
};

const WALKS: Record<string, Walk> = {
  "a new save": asPlayer(),
  "a late-game save": asPlayer(makeLateGame),
  "an admin": asAdmin,
  "rarer situations": inRareSituations,
};

/** What reads a whole server, when all but the reader have just been reset. */
const readingTheServer: Walk = async (sweep, { play, farmer }, all) => {
  const commands = all.filter(({ name }) => /^(ranking|mercado|meta|admin desfazer)$/.test(name));
  await sweep.crawl({
    play,
    commands,
    user: await farmer(),
    friend: await farmer(),
    within: /^(ranking|mercado|meta)/,
  });
};

async function sweepServer(rig: Rig, url: string, size: number, engine: string): Promise<Finding[]> {
  const { guildId } = rig.sandbox;
  const { all } = await loadCommands();
  const findings: Finding[] = [];
  await withBot(rig, url, async (scene) => {
    async function measure(subject: string, walk: Walk): Promise<void> {
      const sweep = new Sweep(await yardstick(scene));
      await walk(sweep, scene, all);
      findings.push(sweep.finding(`${subject}, ${size.toLocaleString("en")} players on ${engine}`));
    }
    const recent = Array.from({ length: Math.min(size, RECENT_PLAYERS) }, (_, number) => userIdOf(number));
    await Promise.all(recent.map((userId) => scene.play.peek({ guildId, userId })));
    for (const [subject, walk] of Object.entries(WALKS)) await measure(subject, walk);
    const admin = await scene.farmer();
    requireDone(await confirm(admin, await admin.command("admin resetar")));
    await measure("after a server's reset", readingTheServer);
  });
  return findings;
}

export const everything =
  (crowd: number): Measure =>
  async (rig) =>
    sweepServer(rig, await rig.busyDatabase(crowd), crowd, "SQLite");

export const everythingOnPostgres =
  (crowd: number, server: string): Measure =>
  (rig) =>
    withScratchSchema(server, async (url) => {
      await withPlay(url, (play) => fillServer(play, rig.sandbox.guildId, crowd, true));
      return sweepServer(rig, url, crowd, "PostgreSQL");
    });
