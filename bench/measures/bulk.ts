// An admin's work on a whole server of 100,000, while somebody in another server plays without a pause.
import { builtInPackSource } from "../../src/content/packs/templates.ts";
import type { Reply } from "../../src/sandbox/sandbox.ts";
import { confirm } from "../../tests/support/situations.ts";
import { drive, outwaitGuard, requireDone, type Throughput } from "../load.ts";
import { CROWD, type Finding, type Measure } from "../rig.ts";
import { gatherAndSleep } from "../routines.ts";
import { timed } from "../scene.ts";

const WARM_UP = 500;
const LONGEST_WAIT_MS = 250;

const waitsOf = ({ p99Ms, slowestMs }: Throughput): string =>
  `99th percentile ${Math.round(p99Ms)} ms, slowest ${Math.round(slowestMs)} ms`;

export const bulk: Measure = async (rig) =>
  rig.running("bot", await rig.busyDatabase(CROWD), async () => {
    const { sandbox } = rig;
    const admin = sandbox.user({ admin: true });
    const bystander = { user: sandbox.user({ guildId: sandbox.addGuild() }), step: 0 };
    await bystander.user.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
    await drive([bystander], gatherAndSleep, (sent) => sent < WARM_UP);
    const alone = await drive([bystander], gatherAndSleep, (_, seconds) => seconds < rig.seconds);
    const findings: Finding[] = [{ measure: "A bystander, with no admin at work", result: waitsOf(alone) }];

    async function meanwhile(work: string, make: () => Promise<Reply>): Promise<Reply> {
      await outwaitGuard();
      let working = true;
      const playing = drive([bystander], gatherAndSleep, () => working);
      const [ms, reply] = await timed(make).finally(() => (working = false));
      const waits = await playing;
      findings.push({
        measure: `${work}, among 100,000`,
        result: `${(ms / 1000).toFixed(2)} s; the bystander's ${waitsOf(waits)}`,
        target: `slowest ${LONGEST_WAIT_MS} ms`,
        met: waits.slowestMs <= LONGEST_WAIT_MS,
      });
      return reply;
    }

    const arquivo = { name: "campo.yaml", bytes: Buffer.from(builtInPackSource("campo")) };
    await meanwhile("Statistics", () => admin.command("admin estatisticas").then(requireDone));
    // A preview may open with a warning, as a refusal does. If it was refused, there is no button to confirm.
    const changes = await meanwhile("Previewing a whole world", () => admin.command("admin semear", { arquivo }));
    await meanwhile("Installing it", () => confirm(admin, changes).then(requireDone));
    const question = await meanwhile("Previewing a server's reset", () => admin.command("admin resetar"));
    const reset = await meanwhile("The reset", () => confirm(admin, question).then(requireDone));
    await meanwhile("Its undo", () => admin.click(reset, /Desfazer/).then(requireDone));
    return findings;
  });
