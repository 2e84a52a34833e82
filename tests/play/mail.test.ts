import { expect, test } from "vitest";
import { sendDueReminders } from "../../src/jobs/reminders.ts";
import { noteClosedDms } from "../../src/play/reminders.ts";
import { finishRun } from "../../src/services/challenge/results.ts";
import { leaveRun, startRun } from "../../src/services/challenge/runs.ts";
import { answerPost, keepPost } from "../../src/services/kernel/posts.ts";
import { VISITOR_KEY } from "../../src/services/kernel/stay.ts";
import { erase, list, neighbours } from "../support/neighbours.ts";
import { keyFor, reset } from "../support/play.ts";
import { arrangeParty } from "../support/work-party.ts";

const DAY_MS = 86_400_000;

test("the panel leads to a letter, which pays once and tells of a sale", async () => {
  const [, ana, bia] = await neighbours();
  await list(ana, 5, 70);
  await bia.command("mercado", { comprar: "cenoura", quantidade: 2, preco: 70 });
  const panel = await ana.command("status");
  const [letter] = await Promise.all([ana.click(panel, "Mail"), ana.command("correio"), ana.command("correio")]);
  expect(letter.text).toMatch(/A letter from Rosa.*sold 2 items of yours, for 140/s);
  const { inventory, account } = await ana.save();
  expect([inventory.adubo, Object.values(account.album.earned)]).toEqual([2, [1]]);
  expect((await ana.command("album")).text).toContain("1/48");

  await erase(ana);
  await ana.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
  expect((await ana.command("correio")).text).toContain("already had today's letter");
});

test("a letter counts each other member's applause since the last one", async () => {
  const [valley, ana, bia, caio] = await neighbours();
  await ana.arrange((game) => keepPost(game, { kind: "feats", key: "share:1", data: {}, userId: ana.id }, "en"));
  for (const user of [ana, bia, caio]) await user.arrange((game) => answerPost(game, "share:1"));
  expect((await ana.command("correio")).text).toContain("2 people applauded");
  expect((await bia.command("correio")).text).not.toContain("applauded");
  valley.skip(DAY_MS);
  expect((await ana.command("correio")).text).not.toContain("applauded");
});

test("a letter tells of the visitor, the work party and the challenge, and its keepsake outlasts a reset", async () => {
  const [valley, ana, bia] = await neighbours();
  await bia.arrange((game) => {
    const run = startRun(game, "");
    Object.assign(run.save, { gold: 900, inventory: new Map() });
    finishRun(run);
    leaveRun(game);
  });
  await arrangeParty(valley.bot.play, ana.guildId, {});
  const data = { figure: "boto", crowd: 3 };
  await ana.arrange((game) => keepPost(game, { kind: "visitors", key: `${VISITOR_KEY}0`, data }));
  expect((await ana.command("correio")).text).toMatch(/Boto is in the square.*work party.*Bia leads the.*900/s);
  expect((await bia.command("correio")).text).toMatch(/You lead the.*900/);

  await reset(valley.bot.play, keyFor(0, ana.guildId), {});
  await ana.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
  expect((await ana.command("correio")).text).not.toContain("Enclosed");
  expect((await ana.command("album")).text).toContain("1/48");
});

test("only who asked is reminded, and an erasure, closed DMs or silence leaves no row", async () => {
  const [valley, ana, bia, caio] = await neighbours();
  const { play } = valley.bot;
  for (const user of [ana, bia, caio]) {
    const offer = await user.click(await user.command("correio"), "Reminder");
    await user.click(offer, "Remind me by DM");
  }
  await erase(bia);
  await noteClosedDms(play, { guildId: caio.guildId, userId: caio.id });
  expect((await caio.command("status")).text).toContain("would not deliver your mail reminder");
  const rows = () => play.database.read((client) => client.reminder.count());
  expect(await rows()).toBe(1);
  for (let day = 1; day <= 4; day++) {
    valley.skip(DAY_MS);
    await sendDueReminders(play, { shardId: 0, shardCount: 1 }, console, () => {});
  }
  expect(await rows()).toBe(0);
});
