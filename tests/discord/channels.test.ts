import { expect, test } from "vitest";
import { Categories } from "../../src/discord/categories.ts";
import { openValley } from "../support/valley.ts";

async function mayPlay(user) {
  const { text } = await user.command("status");
  expect(text).toMatch(/\/comecar|<#\d+>/);
  return !text.includes("<#");
}

test("an allowed category covers its channels and their threads, also after a restart", async () => {
  const valley = await openValley();
  const { addChannel } = valley.sandbox;
  const category = addChannel({ kind: "category" });
  const [inside, outside] = [addChannel({ parentId: category }), addChannel()];
  const threads = [inside, outside].map((parentId) => addChannel({ kind: "thread", parentId }));
  await valley.user({ admin: true }).command("admin config", { canal: category });
  const admitted = () =>
    Promise.all([inside, outside, ...threads].map((channelId) => mayPlay(valley.user({ channelId }))));
  expect(await admitted()).toEqual([true, false, true, false]);
  await valley.restart();
  expect(await admitted()).toEqual([true, false, true, false]);
});

test("a channel follows its moves between categories", () => {
  const categories = new Categories();
  const after = (t, parent_id) => {
    categories.note({ t, d: { id: "2", guild_id: "1", parent_id } });
    return categories.of("1", "2");
  };
  expect([after("CHANNEL_CREATE", "a"), after("CHANNEL_UPDATE", "b"), after("CHANNEL_UPDATE", null)]).toEqual([
    "a",
    "b",
    undefined,
  ]);
});

test("with no channel, channel_id serves, and no permissions means none", async () => {
  const valley = await openValley();
  const bare = { admin: true, locale: "pt-BR", omit: ["channel", "permissions"] };
  const ana = valley.user(bare);
  const elsewhere = valley.sandbox.addChannel();
  await valley.user({ admin: true }).command("admin config", { canal: ana.channelId });
  await ana.command("admin config", { canal: elsewhere });
  expect(await mayPlay(ana)).toBe(true);
  expect(await mayPlay(valley.user({ ...bare, channelId: elsewhere }))).toBe(false);
});
