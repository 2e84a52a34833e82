// An admin's work on a whole large server, while somebody in another server plays without a pause.
import { builtInPackSource } from "../../src/content/packs/templates.ts";
import type { Reply } from "../../src/sandbox/sandbox.ts";
import { giveWayAfterWriting, rangesOf } from "../../src/store/ranges.ts";
import { refile } from "../../src/store/resets.ts";
import { withPlay } from "../../tests/support/saves.ts";
import { confirm } from "../../tests/support/situations.ts";
import { drive, outwaitGuard, requireDone, type Throughput } from "../load.ts";
import { type Finding, type Measure, type Rig, times } from "../rig.ts";
import { gatherAndSleep } from "../routines.ts";
import { timed } from "../scene.ts";

const WARM_UP = 500;
const LONGEST_WAIT_MS = 250;

const TIMES_FASTER = 20;
const REFILED_PLAYERS = 2000;

const waitsOf = ({ p99Ms, slowestMs }: Throughput): string =>
  `99th percentile ${Math.round(p99Ms)} ms, slowest ${Math.round(slowestMs)} ms`;

/**
 * The yardstick of a reset: the time it would take to get each campaign's scores and listings out of their indexes,
 * as one player's reset does. It is timed on the first players of a copy of the server, and scaled up.
 */
async function msOneByOne(rig: Rig, crowd: number): Promise<number> {
  return withPlay(await rig.busyDatabase(crowd), async ({ database }) => {
    // The first commit also waits for the copy to reach the disk.
    await database.write((client) => client.heartbeat.create({ data: { shardCount: 1, shardId: 0, at: 0 } }));
    await database.checkpoint();
    const startedAt = performance.now();
    let done = 0;
    for await (const range of rangesOf(database, rig.sandbox.guildId, {}, giveWayAfterWriting)) {
      done += await database.write(async (client) => {
        await client.save.updateMany({ where: range, data: { resetId: 1 } });
        const saves = await client.save.findMany({ where: range, select: { id: true } });
        await refile(client, saves);
        return saves.length;
      });
      if (done >= REFILED_PLAYERS) break;
    }
    return ((performance.now() - startedAt) * crowd) / done;
  });
}

export const bulk =
  (crowd: number): Measure =>
  async (rig) => {
    const oneByOne = await msOneByOne(rig, crowd);
    return rig.running("bot", await rig.busyDatabase(crowd), async () => {
      const { sandbox } = rig;
      const admin = sandbox.user({ admin: true });
      const bystander = { user: sandbox.user({ guildId: sandbox.addGuild() }), step: 0 };
      await bystander.user.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
      await drive([bystander], gatherAndSleep, (sent) => sent < WARM_UP);
      const alone = await drive([bystander], gatherAndSleep, (_, seconds) => seconds < rig.seconds);
      const findings: Finding[] = [{ measure: "A bystander, with no admin at work", result: waitsOf(alone) }];

      async function meanwhile(work: string, make: () => Promise<Reply>, isReset = false): Promise<Reply> {
        await outwaitGuard();
        let working = true;
        const playing = drive([bystander], gatherAndSleep, () => working);
        const [ms, reply] = await timed(make).finally(() => (working = false));
        const waits = await playing;
        findings.push({
          measure: `${work}, among ${crowd.toLocaleString("en")}`,
          result: `${(ms / 1000).toFixed(2)} s; the bystander's ${waitsOf(waits)}`,
          target: `slowest ${LONGEST_WAIT_MS} ms`,
          met: waits.slowestMs <= LONGEST_WAIT_MS,
        });
        if (isReset) {
          findings.push({
            measure: `${work}, against refiling each campaign`,
            result: `${times(oneByOne / ms)} as fast as ${Math.round(oneByOne / 1000)} s`,
            target: times(TIMES_FASTER),
            met: oneByOne / ms >= TIMES_FASTER,
          });
        }
        return reply;
      }

      const arquivo = { name: "campo.yaml", bytes: Buffer.from(builtInPackSource("campo")) };
      await meanwhile("The first command, which opens its world", () => admin.command("admin config"));
      await meanwhile("Statistics", () => admin.command("admin estatisticas").then(requireDone));
      await meanwhile("The class report", () => admin.command("admin turma"));
      // A preview may open with a warning, as a refusal does. If it was refused, there is no button to confirm.
      const changes = await meanwhile("Previewing a whole world", () => admin.command("admin semear", { arquivo }));
      await meanwhile("Installing it", () => confirm(admin, changes).then(requireDone));
      const question = await meanwhile("Previewing a server's reset", () => admin.command("admin resetar"));
      const reset = await meanwhile("The reset", () => confirm(admin, question).then(requireDone), true);
      await meanwhile("Its undo", () => admin.click(reset, /Desfazer/).then(requireDone), true);
      return findings;
    });
  };
