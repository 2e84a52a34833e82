// What a host with one core and little memory feels.
import { setTimeout as sleep } from "node:timers/promises";
import type { BotProcess } from "../../scripts/bot-process.ts";
import { builtInPackSource } from "../../src/content/packs/templates.ts";
import { userIdOf } from "../../tests/support/saves.ts";
import { confirm } from "../../tests/support/situations.ts";
import { drive, outwaitGuard, percentile, requireDone } from "../load.ts";
import { type Build, type Measure, type Rig, residentMegabytes, times } from "../rig.ts";
import { variedDay } from "../routines.ts";
import { livelyServer } from "./throughput.ts";

const PLAYERS = 50;
const TAPS = 2000;
/** Few enough that they take turns, as people do. */
const AT_ONCE = 5;
const LAUNCHES = 3;
const SAMPLE_EVERY_MS = 20;

async function uploadWorld({ sandbox }: Rig): Promise<void> {
  const admin = sandbox.user({ admin: true });
  const arquivo = { name: "campo.yaml", bytes: Buffer.from(builtInPackSource("campo")) };
  const changes = await admin.command("admin semear", { arquivo });
  await outwaitGuard();
  requireDone(await confirm(admin, changes));
}

async function peakMegabytes(bot: BotProcess, work: Promise<void>): Promise<number> {
  const done = work.then(() => true);
  let peak = 0;
  do {
    peak = Math.max(peak, await residentMegabytes(bot));
  } while (!(await Promise.race([done, sleep(SAMPLE_EVERY_MS, false)])));
  return peak;
}

export const smallHost: Measure = async (rig) => {
  const { megabytes, uploading } = await rig.running("bot", await livelyServer(rig, PLAYERS), async (bot) => {
    const players = rig.players(PLAYERS);
    await drive(players, variedDay, (sent) => sent < TAPS, AT_ONCE);
    return { megabytes: await residentMegabytes(bot), uploading: await peakMegabytes(bot, uploadWorld(rig)) };
  });

  // Without that world, whose opening `first-use` times.
  const url = await rig.newSaves(undefined, PLAYERS);
  const user = rig.sandbox.user({ id: userIdOf(0) });
  function launchMs(build: Build): Promise<number> {
    const startedAt = performance.now();
    return rig.running(build, url, async () => {
      requireDone(await user.command("habilidades"));
      return performance.now() - startedAt;
    });
  }
  const [ours, theirs]: [number[], number[]] = [[], []];
  while (ours.length < LAUNCHES) {
    ours.push(await launchMs("bot"));
    theirs.push(await launchMs("bare"));
  }
  const [bot, bare] = [percentile(ours, 0.5), percentile(theirs, 0.5)];
  return [
    {
      measure: "Memory after 50 players make 2,000 taps, with pictures",
      result: `${megabytes} MB`,
      target: "200 MB, aim 125 MB",
      met: megabytes <= 200,
    },
    {
      measure: "The same at its peak while an admin uploads a whole world, all processes together",
      result: `${uploading} MB`,
      target: "320 MB, aim 256 MB",
      met: uploading <= 320,
    },
    {
      measure: "From launch to the first answer, against a bare bot",
      result: `${times(bot / bare)} (${Math.round(bot)} ms against ${Math.round(bare)} ms)`,
      target: "2×, aim 1×",
      met: bot / bare <= 2,
    },
  ];
};
