// What a host with one core and little memory feels.
import { userIdOf } from "../../tests/support/saves.ts";
import { drive, percentile, requireDone } from "../load.ts";
import { type Build, type Measure, residentMegabytes, times } from "../rig.ts";
import { variedDay } from "../routines.ts";

const PLAYERS = 50;
const TAPS = 2000;
/** Few enough that they take turns, as people do. */
const AT_ONCE = 5;
const LAUNCHES = 3;

export const smallHost: Measure = async (rig) => {
  const url = await rig.newSaves(undefined, PLAYERS);
  const megabytes = await rig.running("bot", url, async (bot) => {
    const players = rig.players(PLAYERS);
    await drive(players, variedDay, (sent) => sent < TAPS, AT_ONCE);
    return residentMegabytes(bot);
  });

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
      measure: "From launch to the first answer, against a bare bot",
      result: `${times(bot / bare)} (${Math.round(bot)} ms against ${Math.round(bare)} ms)`,
      target: "2×, aim 1×",
      met: bot / bare <= 2,
    },
  ];
};
