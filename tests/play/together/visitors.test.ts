import { expect, test } from "vitest";
import { postsIn, setSquare } from "../../support/square.ts";
import { labels, openValley } from "../../support/valley.ts";

async function worker(valley, name = "Ana") {
  const user = await valley.farmer({ name, locale: "en-US" });
  await user.arrange(({ save }) => void Object.assign(save, { day: 4, energy: 50 }));
  return user;
}

const work = (user) => user.command("coletar", { item: "madeira" });

test("two workers bring one visitor, whom a member with no farm answers from outside the game's channels", async () => {
  const valley = await openValley();
  const [ana, bia] = [await worker(valley), await worker(valley, "Bia")];
  const { admin, channelId } = await setSquare(valley);
  await admin.command("admin config", { canal: valley.sandbox.addChannel() });
  await admin.command("admin config", { canal: String(BigInt(valley.sandbox.guildId) + 1n) });
  await Promise.all([work(ana), work(bia)]);
  const [post] = await postsIn(valley, 1);
  expect([post.files.length, ...labels(post)]).toEqual([1, "Henhouse", "Bean pot", "His cap"]);

  await ana.command("preferencias", { publico: true });
  const first = await ana.click(post, "His cap");
  expect([first.ephemeral, first.updated, first.text]).toEqual([true, false, expect.stringContaining("**+40**")]);
  const onlooker = valley.user({ channelId, locale: "pt-BR" });
  const replies = await Promise.all([onlooker.click(post, "Henhouse"), onlooker.click(post, "Henhouse")]);
  for (const reply of replies)
    expect(reply.text).toMatch(/chocando o badalo[\s\S]*\*\*60\*\* 🪙 esperam por você até <t:\d+:f>/);

  await valley.restart();
  expect((await bia.click(post, "His cap")).text).toContain("**+60**");
  const [edited] = await postsIn(valley, 1);
  expect(labels(edited)).toEqual(["Henhouse · 1", "Bean pot", "His cap · 2"]);
  expect(edited.text).toContain("The bell is back!");
  const { gold } = await ana.save();
  await ana.pick(await ana.command("status"), "Visitors");
  expect((await ana.save()).gold).toBe(gold + 20);
});

test("with no square, a visitor is on the panel of a player who did not bring them", async () => {
  const valley = await openValley();
  const [ana, bia] = [await worker(valley), await worker(valley, "Bia")];
  expect((await ana.click(await work(ana), "Go and see")).text).toContain("The Saci has hidden");
  // Food and the guide now take both of her panel's leads.
  await ana.arrange(({ save }) => void Object.assign(save, { energy: 15 }));
  expect(labels(await ana.command("status"))).toContain("Visitors");
  const call = await bia.click(await bia.command("status"), "Saci");
  const answered = await bia.click(call, "Bean pot");
  expect([answered.updated, answered.text]).toEqual([true, expect.stringMatching(/\+40[\s\S]*album/i)]);
  expect(labels(await bia.command("status"))).not.toContain("Saci");
  expect(valley.sandbox.posts()).toEqual([]);
});

test("the square is offered once, to an admin who has played a day", async () => {
  const valley = await openValley();
  const [admin, member] = await Promise.all([true, false].map((isAdmin) => valley.farmer({ admin: isAdmin })));
  const isOffered = async (user) => labels(await user.command("status")).includes("Praça e mais");
  expect(await isOffered(admin)).toBe(false);
  for (const user of [admin, member]) await user.arrange(({ save }) => void Object.assign(save, { day: 2 }));
  expect([await isOffered(member), await isOffered(admin), await isOffered(admin)]).toEqual([false, true, false]);
});
