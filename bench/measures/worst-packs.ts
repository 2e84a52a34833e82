// One server uses the costliest packs that are valid, while somebody in another server plays without a pause.

import type { SandboxUser } from "../../src/sandbox/sandbox.ts";
import { loadCommands } from "../../src/ui/registry.ts";
import { confirm } from "../../tests/support/situations.ts";
import { drive, outwaitGuard, requireDone } from "../load.ts";
import type { Finding, Measure } from "../rig.ts";
import { gatherAndSleep } from "../routines.ts";
import { timed } from "../scene.ts";
import { freshCrops, WORST_PACKS } from "../worst-packs.ts";

const WARM_UP = 500;
const LONGEST_WAIT_MS = 250;
const UPDATES = 30;
const NEW_CAMPAIGN = { nome: "Ana", mundo: "campo", regiao: "fazenda" };

/** Resolves to how long the admin waited for the bot. */
async function install(admin: SandboxUser, pack: object): Promise<number> {
  const arquivo = { name: "pack.json", bytes: Buffer.from(JSON.stringify({ extends: "campo", ...pack })) };
  const [previewMs, preview] = await timed(() => admin.command("admin semear", { arquivo }));
  await outwaitGuard();
  const [installMs] = await timed(() => confirm(admin, preview).then(requireDone));
  return previewMs + installMs;
}

/** Types into every option that completes, and sends every command that needs none. Returns the slowest. */
async function tryEverything(user: SandboxUser): Promise<string> {
  const times: [ms: number, what: string][] = [];
  const time = async (what: string, make: () => Promise<unknown>): Promise<unknown> =>
    times.push([(await timed(make))[0], what]);
  for (const { name, options, slash, admin } of (await loadCommands()).all) {
    if (!slash || admin) continue;
    const shown = Object.entries(options).filter(([, { hidden }]) => !hidden);
    for (const [option, { suggest }] of shown) {
      if (suggest) await time(`a keystroke in /${name} ${option}`, () => user.autocomplete(name, option, "zz"));
    }
    if (shown.every(([, { required }]) => !required)) await time(`/${name}`, () => user.command(name));
  }
  const slowest = times.sort(([a], [b]) => b - a).slice(0, 3);
  return slowest.map(([ms, what]) => `${what} ${Math.round(ms)} ms`).join(", ");
}

export const worstPacks: Measure = (rig) =>
  rig.running("bot", rig.emptyDatabase(), async () => {
    const { sandbox } = rig;
    const bystander = { user: sandbox.user(), step: 0 };
    await bystander.user.command("comecar", NEW_CAMPAIGN);
    await drive([bystander], gatherAndSleep, (sent) => sent < WARM_UP);
    const findings: Finding[] = [];

    async function meanwhile(measure: string, work: (admin: SandboxUser) => Promise<string>): Promise<void> {
      let working = true;
      const playing = drive([bystander], gatherAndSleep, () => working);
      const result = await work(sandbox.user({ guildId: sandbox.addGuild(), admin: true })).finally(() => {
        working = false;
      });
      const { slowestMs } = await playing;
      findings.push({
        measure,
        result: `${result}; the bystander's slowest ${Math.round(slowestMs)} ms`,
        target: `slowest ${LONGEST_WAIT_MS} ms`,
        met: slowestMs <= LONGEST_WAIT_MS,
      });
    }

    for (const [name, pack] of Object.entries(WORST_PACKS)) {
      await meanwhile(name, async (admin) => {
        await install(admin, pack);
        await admin.command("comecar", NEW_CAMPAIGN);
        return tryEverything(admin);
      });
    }
    await meanwhile(`${UPDATES} updates, each with as many new crops as fit`, async (admin) => {
      const times: number[] = [];
      for (let round = 0; round < UPDATES; round++) times.push(await install(admin, freshCrops(round)));
      return `the second ${Math.round(times[1] ?? 0)} ms, the last ${Math.round(times.at(-1) ?? 0)} ms`;
    });
    return findings;
  });
