import { once } from "node:events";
import { SimpleIdentifyThrottler } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { derivedDice } from "../../src/services/kernel/random.ts";
import { labels, openValley } from "../support/valley.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const minutesOf = ({ time }) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** As it is on disk, without the catching up that any command would do. */
const storedSave = (valley) => valley.bot.play.database.read((client) => client.save.findFirstOrThrow());

test("the cron job enforces a forced sleep while the player sends nothing, and pushes it privately", async () => {
  const valley = await openValley({ env: { GAME_SPEED: "1000" } });
  const ana = await valley.farmer();
  await ana.command("coletar", { item: "madeira" });
  await eventually(async () =>
    expect(await storedSave(valley)).toMatchObject({ day: 2, energy: 50, place: "cabana", dueAt: null }),
  );
  await eventually(() => expect(ana.followUps.at(-1)?.text).toContain("desmaiou"));
  expect([ana.followUps.at(-1).ephemeral, ana.dms]).toEqual([true, []]);

  // A push changes nothing: the next reply shows the morning, once.
  expect((await ana.command("status")).text).toContain("desmaiou");
  expect((await ana.command("status")).text).not.toContain("desmaiou");
});

test("midnight and the last chance are pushed with their choices", async () => {
  const valley = await openValley();
  const ana = await valley.farmer();
  await ana.command("coletar", { item: "madeira" });
  for (const [minute, words, choice] of [
    [1439, "meia-noite", "Continuar jogando"],
    [1559, "última chance", "Desmaiar (acordar com 50)"],
  ]) {
    await ana.arrange(({ save }) => Object.assign(save, { minute }));
    await eventually(() => expect(ana.followUps.at(-1)?.text).toContain(words));
    expect(labels(ana.followUps.at(-1))).toEqual(expect.arrayContaining(["Dormir", choice]));
  }
  await ana.click(ana.followUps.at(-1), "Dormir");
  expect(await ana.save()).toMatchObject({ day: 2, energy: 100 });
});

test("once the token has died, a notice goes by DM only to a player who asked, and closed DMs change nothing", async () => {
  const valley = await openValley({ troubled: true });
  const [ana, bia, cora] = [await valley.farmer(), await valley.farmer(), await valley.farmer()];
  for (const user of [ana, cora]) await user.command("preferencias", { avisos: true });
  for (const user of [ana, bia, cora]) await user.command("coletar", { item: "madeira" });
  valley.sandbox.faults.expireTokens();
  valley.sandbox.faults.closeDms(cora);
  for (const user of [cora, bia, ana]) await user.arrange(({ save }) => Object.assign(save, { minute: 1619 }));
  await eventually(() => expect(ana.dms.at(-1)?.text).toContain("desmaiou"));
  expect([bia.dms, cora.dms]).toEqual([[], []]);
  await eventually(() => expect(valley.sandbox.refusals.map(({ code }) => code)).toContain(50007));
  expect((await cora.command("status")).text).toContain("desmaiou");
});

test("at the energy's last chance, again gives way to sleep and eat, and an older button only shows that choice", async () => {
  const ana = await (await openValley()).farmer();
  // These dice turn up no mound, whose button would join the others.
  await ana.arrange(({ save }) => Object.assign(save, derivedDice(1, "no mound", 1)));
  const tired = await ana.command("coletar", { item: "madeira", vezes: 99 });
  const exhausted = await ana.click(tired, "De novo");
  expect(labels(exhausted)).toEqual(["De novo", "Comer", "Continuar (acordar com 50)", "Status", "Pausar", "Dormir"]);
  expect(exhausted.buttons[0].disabled).toBe(true);
  const choice = await ana.click(tired, "De novo");
  expect(await ana.save()).toMatchObject({ day: 1, energy: 5 });
  await ana.click(choice, "Continuar (acordar com 50)");
  expect(await ana.save()).toMatchObject({ day: 2, energy: 50, skills: { coleta: 19 } });
});

test("after a restart in mid-day, days later and at another speed, the clock goes on from where it was", async () => {
  const valley = await openValley({ env: { GAME_SPEED: "0.5" } });
  const ana = await valley.farmer();
  const result = await ana.command("coletar", { item: "madeira" });
  await ana.arrange(({ save }) => Object.assign(save, { minute: 15 * 60 }));
  await valley.restart({ downMs: 3 * 86_400_000, GAME_SPEED: "0.001" });
  await ana.click(result, "De novo");
  const save = await ana.save();
  expect(save).toMatchObject({ day: 1, energy: 90, clockRunning: true });
  expect(minutesOf(save)).toBeGreaterThanOrEqual(15 * 60);
  expect(minutesOf(save)).toBeLessThan(16 * 60);

  await valley.restart({ GAME_SPEED: "1000" });
  await eventually(async () => expect(await storedSave(valley)).toMatchObject({ day: 2, energy: 50 }));
});

test("a fight survives a restart, with its buttons, and a stale one plays no round", async () => {
  const valley = await openValley();
  const ana = await valley.farmer();
  await ana.command("ir", { destino: "caverna" });
  const first = await ana.command("combater", { monstro: "gosma" });
  const second = await ana.click(first, "Golpear");
  const { progress, energy } = await ana.save();
  await valley.restart({ downMs: 60_000 });

  expect((await ana.command("combater")).text).toContain("Luta: ");
  expect((await ana.click(first, "Golpear")).text).toContain("já passou");
  expect(await ana.save()).toMatchObject({ energy, progress: { combat: progress.combat } });
  await ana.click(second, "Golpear");
  expect((await ana.save()).progress.combat.turn).toBe(progress.combat.turn + 1);
});

test.each([true, false])("time with the gateway down (resumable: %s) is not play time", async (resumable) => {
  const valley = await openValley({ troubled: true, env: { GAME_SPEED: "0.1" } });
  const ana = await valley.farmer();
  await ana.command("coletar", { item: "madeira" });
  valley.sandbox.faults.dropGateway({ resumable, hold: true });
  await eventually(() => expect(valley.bot.isHealthy()).toBe(false));
  valley.skip(86_400_000);
  valley.sandbox.faults.restoreGateway();
  await eventually(() => expect(valley.bot.isHealthy()).toBe(true));
  await ana.command("coletar", { item: "madeira" });
  expect(await ana.save()).toMatchObject({ day: 1, energy: 90 });
});

test("nor is time during which the machine was asleep", async () => {
  const valley = await openValley();
  const ana = await valley.farmer();
  await ana.command("coletar", { item: "madeira" });
  valley.skip(86_400_000);
  expect(await ana.save()).toMatchObject({ day: 1, energy: 95 });
});

test("a shard's clocks run while the next shard still waits for its turn to connect", async () => {
  const valley = await openValley({ sandbox: { shards: 2 } });
  const ana = await valley.farmer({ guildId: valley.sandbox.addGuild({ shard: 0 }) });
  await ana.command("coletar", { item: "madeira" });
  await ana.command("preferencias", { avisos: true });
  const turn = new AbortController();
  const throttle = vi.spyOn(SimpleIdentifyThrottler.prototype, "waitForIdentify");
  throttle.mockImplementation(async (shardId) => shardId === 1 && once(turn.signal, "abort"));
  onTestFinished(() => throttle.mockRestore());
  const restarting = valley.restart({ GAME_SPEED: "1000" });
  await eventually(() => expect(ana.dms).not.toEqual([]));
  expect(valley.sandbox.connections).toBe(1);
  turn.abort();
  await restarting;
});

test("closed DMs are not tried again until their owner plays", async () => {
  const valley = await openValley({ troubled: true });
  const [ana, bia] = [await valley.farmer(), await valley.farmer()];
  for (const user of [ana, bia]) {
    await user.command("preferencias", { avisos: true });
    await user.command("coletar", { item: "madeira" });
  }
  valley.sandbox.faults.expireTokens();
  valley.sandbox.faults.closeDms(ana);
  for (const [index, minute] of [1439, 1559, 1619].entries()) {
    for (const user of [ana, bia]) await user.arrange(({ save }) => Object.assign(save, { minute }));
    await eventually(() => expect(bia.dms).toHaveLength(index + 1));
  }
  expect(valley.sandbox.refusals.filter(({ code }) => code === 50007)).toHaveLength(1);
});
