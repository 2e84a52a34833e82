// A thousand members press one button of a visitor's post within a second, under Discord's own deadline and limits.
import { setTimeout as sleep } from "node:timers/promises";
import { spawnBot } from "../../scripts/bot-process.ts";
import { changeSettings } from "../../src/admin/settings.ts";
import { type Reply, type Sandbox, startSandbox } from "../../src/sandbox/sandbox.ts";
import { askForPost } from "../../src/services/kernel/posts.ts";
import { VISITOR_KEY } from "../../src/services/kernel/stay.ts";
import { populate, userIdOf, withPlay } from "../../tests/support/saves.ts";
import { percentile, requireDone } from "../load.ts";
import { type Finding, type Measure, SCRIPTS } from "../rig.ts";
import { timed } from "../scene.ts";

const MEMBERS = 1000;
/** The rest have no farm. */
const PLAYERS = MEMBERS / 2;
const WITHIN_MS = 1000;
const PATIENCE_MS = 20_000;

async function prepare(sandbox: Sandbox, url: string): Promise<void> {
  const player = { guildId: sandbox.guildId, userId: userIdOf(0) };
  await withPlay(url, async (play) => {
    await populate(play, { guildId: sandbox.guildId, size: PLAYERS });
    await changeSettings(play, player, { square: sandbox.addChannel(), postLanguage: "en" });
    const data = { figure: "saci", crowd: MEMBERS };
    await play.run([player], (session) => askForPost(session, { kind: "visitors", key: `${VISITOR_KEY}1`, data }));
  });
}

/** The post, once it is as wanted or the time is up. */
async function postOnce(sandbox: Sandbox, isWanted: (post: Reply) => boolean): Promise<Reply> {
  for (const startedAt = performance.now(); ; await sleep(100)) {
    const post = sandbox.posts()[0]?.latest;
    const isLate = performance.now() > startedAt + PATIENCE_MS;
    if (post && (isLate || isWanted(post))) return post;
    if (isLate) throw new Error("The visitor was never posted");
  }
}

async function pressTogether(sandbox: Sandbox): Promise<Finding[]> {
  const post = await postOnce(sandbox, () => true);
  const countsAll = ({ buttons }: Reply): boolean => buttons[0]?.label.endsWith(MEMBERS.toLocaleString("en")) === true;
  const presses = Array.from({ length: MEMBERS }, async (_, index) => {
    // Players and onlookers alternate.
    const member = sandbox.user({ id: userIdOf((index >> 1) + (index % 2) * PLAYERS) });
    await sleep((index * WITHIN_MS) / MEMBERS);
    const [ms] = await timed(() => member.click(post, /Henhouse/).then(requireDone));
    return ms;
  });
  const waits = (await Promise.allSettled(presses)).flatMap((press) =>
    press.status === "fulfilled" ? press.value : [],
  );
  const edited = await postOnce(sandbox, countsAll);
  const limited = sandbox.refusals.filter(({ status }) => status === 429).length;
  const [median, slowest] = [0.5, 1].map((share) => Math.round(percentile(waits, share)));
  return [
    {
      measure: "1,000 members press one button within a second",
      result: `${waits.length} answered in time; median ${median} ms, slowest ${slowest} ms`,
      target: "all",
      met: waits.length === MEMBERS,
    },
    {
      measure: "Their post",
      result: `${edited.edits} edits, ${limited} rate-limited; it reads “${edited.buttons[0]?.label}”`,
      target: "counts all, none limited",
      met: countsAll(edited) && limited === 0,
    },
  ];
}

export const oneButton: Measure = async (rig) => {
  // The rig's own sandbox keeps no posts, and waits longer than Discord does.
  const sandbox = await startSandbox();
  try {
    const url = rig.emptyDatabase();
    await prepare(sandbox, url);
    const bot = await spawnBot(sandbox, { DATABASE_URL: url, BACKUP_HOURS: "0" }, SCRIPTS.bot);
    return await pressTogether(sandbox).finally(() => bot.stop());
  } finally {
    await sandbox.close();
  }
};
