import { expect, test } from "vitest";
import { barred } from "../../../src/services/account/admission.ts";
import { writeSettings } from "../../../src/store/servers.ts";

import { holdings, list, neighbours } from "../../support/neighbours.ts";

test("a trade pings only the partner, opens in private, and happens once", async () => {
  const [, ana, bia, caio] = await neighbours();
  const blank = await ana.select(await ana.command("trocar"), bia.id);
  const offered = await ana.click(await ana.pick(blank, "Carrot"), /5$/);
  const priced = await ana.submit(await ana.click(offered, "Ask for gold"), { ouro: "300" });
  const call = await ana.click(priced, "Confirm");
  expect([call.ephemeral, call.message.content]).toEqual([false, `<@${bia.id}>`]);
  expect((await caio.click(call, "See the offer")).text).toContain("belongs to another player");

  const view = await bia.click(call, "See the offer");
  expect([view.ephemeral, view.updated]).toEqual([true, false]);
  await ana.click(await ana.command("trocar", { jogador: bia, "pedir-ouro": 400 }), "Confirm");
  const changed = await bia.click(view, "Confirm");
  expect(changed.text).toContain("The terms changed");
  await Promise.all([bia.click(changed, "Confirm"), bia.click(changed, "Confirm")]);
  expect([await holdings(ana), await holdings(bia)]).toEqual([
    [1400, 45],
    [600, 5],
  ]);
  expect((await ana.command("status")).text).toContain("Deal with Bia");
});

test("of a confirmation and a withdrawal together, exactly one wins", async () => {
  const [, ana, bia] = await neighbours();
  const draft = await ana.command("trocar", { jogador: bia, dar: "cenoura", quantidade: 50 });
  const view = await bia.click(await ana.click(draft, "Confirm"), "See the offer");
  const replies = await Promise.all([bia.click(view, "Confirm"), ana.click(draft, "Drop the trade")]);
  expect(replies.filter(({ text }) => text.includes("no longer open"))).toHaveLength(1);
  expect([(await holdings(ana))[1], (await holdings(bia))[1]].sort()).toEqual([0, 50]);
});

test("nobody deals with themselves, a barred player, a stranger or a world with its own market", async () => {
  const [valley, ana, bia] = await neighbours();
  await bia.give({ cenoura: 1 });
  await list(bia, 1, 60);
  await bia.arrange(({ account }) => barred.write(account, true));
  const answerTo = async (jogador) => (await ana.command("trocar", { jogador, ouro: 1 })).text;
  expect(await answerTo(ana)).toContain("with yourself");
  expect(await answerTo(bia)).toContain("not playing");
  expect(await answerTo(valley.user())).toContain("not playing");
  const { servers, database } = valley.bot.play;
  await servers.change(ana.guildId, ({ settings }) =>
    database.write((client) =>
      writeSettings(client, ana.guildId, { ...settings, switchedOff: ["marketBetweenWorlds"] }),
    ),
  );
  expect(await answerTo(await valley.farmer({ world: "serra" }))).toContain("another world");
  expect((await ana.command("mercado")).text).toContain("stalls are empty");
});
