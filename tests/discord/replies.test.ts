// Whatever goes wrong after a command arrives, the player gets an answer, and it is true.
import { expect, test, vi } from "vitest";
import { StoredPart } from "../../src/services/kernel/parts.ts";
import { openValley } from "../support/valley.ts";

const chop = (user) => user.command("coletar", { item: "madeira" });

async function troubledFarm(sandbox) {
  const valley = await openValley({ troubled: true, sandbox });
  return { valley, ana: await valley.farmer() };
}

/** Runs `run` in place of /ranking. */
async function standIn(run) {
  const { default: ranking } = await import("../../commands/ranking.ts");
  const spy = vi.spyOn(ranking, "run").mockImplementation(run);
  return (user) => user.command("ranking").finally(() => spy.mockRestore());
}

const earn = (call) => call.play(({ save }) => Object.assign(save, { gold: save.gold + 1 }));

test("a failure after a commit is not told as if nothing was done", async () => {
  const { ana } = await troubledFarm();
  const fail = () => Promise.reject(new Error("bug"));
  const before = await (await standIn(fail))(ana);
  const after = await (await standIn((call) => earn(call).then(fail)))(ana);
  expect(before.text).toContain("não foi feito");
  expect(after.text).not.toContain("não foi feito");
  expect(after.text).toContain("/status");
});

test("a command's second unit of work is not taken for a second delivery", async () => {
  const { valley, ana } = await troubledFarm();
  const bia = await valley.farmer();
  const twoUnits = await standIn(async (call) => {
    await earn(call);
    return call.together([bia.id], () => ({ lines: ["both"] }));
  });
  expect((await twoUnits(ana)).text).toContain("both");
});

test("a message that Discord refuses is sent again without emoji, and the action is done once", async () => {
  const { valley, ana } = await troubledFarm();
  valley.sandbox.faults.failNext({ status: 400, match: /callback/ });
  const reply = await chop(ana);
  expect(reply.text).toContain("Você coletou");
  expect(reply.buttons.map(({ emoji }) => emoji).filter(Boolean)).toEqual([]);
  expect((await ana.click(reply, "De novo")).text).toContain("Você coletou");
  expect((await ana.save()).energy).toBe(90);
  expect(valley.sandbox.refusals).toEqual([]);
});

test("when only an apology gets through, the notice waits", async () => {
  const { valley, ana } = await troubledFarm();
  valley.sandbox.faults.failNext({ status: 400, count: 3, match: /callback/ });
  expect((await ana.command("dormir")).text).not.toContain("Bom dia");
  expect((await ana.command("status")).text).toContain("Bom dia");
});

test("a stored notice whose text is gone costs only itself", async () => {
  const { ana } = await troubledFarm();
  const waiting = [{ kind: "news", number: 1, news: [{ key: "event.gone", params: { count: 1 } }] }];
  await ana.arrange(({ save }) => {
    save.parts = new Map(save.parts).set("notices", new StoredPart(JSON.stringify({ raised: 1, waiting })));
  });
  expect((await chop(ana)).text).toContain("Você coletou");
  await ana.command("dormir");
  expect((await ana.command("status")).message.embeds).toHaveLength(1);
});

test("what is meant for the channel reaches it, even when it had to be deferred", async () => {
  const { valley, ana } = await troubledFarm();
  const slow = await standIn(async () => {
    await new Promise((resolve) => setTimeout(resolve, 2200));
    return { audience: "channel", lines: ["for everybody"] };
  });
  await slow(ana);
  await expect.poll(() => ana.followUps.at(-1), { timeout: 30_000 }).toMatchObject({ ephemeral: false });
  expect(ana.followUps.at(-1).text).toContain("for everybody");
  await valley.bot.stop();
  expect(valley.sandbox.refusals).toEqual([]);
});
