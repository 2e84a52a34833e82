import { expect, test } from "vitest";
import { openOffice } from "./office.ts";

test("settings bind this server alone, and survive a restart", async () => {
  const office = await openOffice();
  await office.admin.command("admin config", { mundo: "serra", ritmo: 0.5, dias: 3, trocas: false, arena: false });
  await office.restart();

  expect((await office.bot.play.servers.get(office.sandbox.guildId)).settings).toMatchObject({
    closedWorlds: ["serra"],
    pace: 0.5,
    daysPerRealDay: 3,
    trading: false,
    closedSideGames: ["arena"],
  });
  expect(await (await office.farmer({ world: "serra" })).save()).toBeUndefined();
  expect(await (await office.farmer({ world: "serra", guildId: office.sandbox.addGuild() })).save()).toBeDefined();
});

test("the game is kept to a channel by buttons, and a second click changes nothing", async () => {
  const office = await openOffice();
  const { admin } = office;
  const elsewhere = await office.farmer({ locale: "en-US", channelId: "123456789012345678" });
  const screen = await admin.command("admin config");
  await admin.click(screen, "Only in this channel");
  const kept = await admin.click(screen, "Only in this channel");
  expect((await elsewhere.command("status")).text).toContain("the game is played in <#");
  expect(await office.rows("auditEntry")).toHaveLength(1);

  await admin.click(kept, "In every channel");
  expect((await elsewhere.command("status")).text).not.toContain("the game is played in");
});

test("changes that arrive together are all kept", async () => {
  const office = await openOffice();
  const { admin } = office;
  const screen = await admin.command("admin config");
  await Promise.all([admin.pick(screen, "0.25×"), admin.click(screen, "Arcade"), admin.pick(screen, "7 days")]);
  const { text } = await admin.command("admin config");
  for (const line of ["Pace: **0.25×**", "Arcade: **off**", "real day: **7**"]) expect(text).toContain(line);
});
