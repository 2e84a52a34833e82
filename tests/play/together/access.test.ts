import { expect, test } from "vitest";
import { DEFAULT_SERVER_SETTINGS } from "../../../src/services/kernel/server.ts";

import { choices, holdings, list, neighbours } from "../../support/neighbours.ts";

test("with trading off, goods can only be taken back", async () => {
  const [valley, ana, bia] = await neighbours();
  await list(ana, 5, 60);
  const listing = await bia.command("mercado", { comprar: "cenoura" });
  const settings = JSON.stringify({ ...DEFAULT_SERVER_SETTINGS, trading: false });
  await valley.bot.play.database.write((client) => client.server.create({ data: { guildId: ana.guildId, settings } }));
  valley.bot.play.servers.forget(ana.guildId);
  for (const reply of [
    await bia.click(listing, /1/),
    await list(ana, 1, 60),
    await bia.command("trocar", { jogador: ana }),
  ]) {
    expect(reply.text).toContain("turned trading off");
  }
  await ana.pick(await ana.command("mercado"), /Carrot/);
  expect(await holdings(ana)).toEqual([1000, 50]);
});

test("none of it is in a DM, or on a new player's panel", async () => {
  const [valley, ana] = await neighbours();
  const alone = await valley.farmer({ guildId: null, locale: "en-US" });
  await alone.arrange(({ save }) => Object.assign(save, { day: 8 }));
  for (const command of ["mercado", "trocar", "visitar", "meta", "ranking"]) {
    expect((await alone.command(command)).text).toContain("in a DM you farm alone");
  }
  const shortcuts = async (user) => {
    const panel = await user.command("status");
    const labels = [...panel.buttons.map(({ label }) => label), ...choices(panel)];
    return labels.filter((label) => /^(Market|Visit|Work party|Rankings)$/.test(label));
  };
  for (const each of [ana, alone]) await each.arrange(({ save }) => Object.assign(save, { day: 10 }));
  expect(await shortcuts(ana)).toHaveLength(4);
  expect(await shortcuts(alone)).toEqual([]);
  expect(await shortcuts(await valley.farmer({ locale: "en-US" }))).toEqual([]);
});
