import { expect, test } from "vitest";
import { Prisma } from "../../../src/generated/prisma/client.ts";
import { achieve } from "../../../src/services/feats/feats.ts";
import { DAY_MS } from "../../../src/services/kernel/game.ts";
import { erase, list, neighbours } from "../../support/neighbours.ts";
import { keyFor, reset } from "../../support/play.ts";
import { postsIn, setSquare } from "../../support/square.ts";
import { openOffice } from "../admin/office.ts";

/** Every row of the database that holds a text, after the name of its table. */
function rowsWith(valley, text) {
  return valley.bot.play.database.read(async (client) => {
    const rows = [];
    for (const table of Object.values(Prisma.ModelName)) {
      for (const row of await client.$queryRawUnsafe(`SELECT * FROM "${table}"`)) {
        rows.push(`${table} ${Object.values(row)}`);
      }
    }
    return rows.filter((row) => row.includes(text));
  });
}

test("a reset player vanishes from the market and the rankings, and what they gave to the work party stays", async () => {
  const [valley, ana, bia] = await neighbours();
  await list(ana, 5, 60);
  await ana.command("meta", { item: "cenoura", quantidade: 30 });
  await ana.command("dormir");
  const listing = await bia.command("mercado", { comprar: "cenoura" });
  const seen = async () => {
    const [market, goal, ranking] = await Promise.all(["mercado", "meta", "ranking"].map((name) => bia.command(name)));
    return [market.text.includes("Carrot"), goal.text.includes("**30** / 90"), ranking.text.includes("Ana")];
  };
  expect(await seen()).toEqual([true, true, true]);

  await reset(valley.bot.play, keyFor(bia.id, bia.guildId), { userId: ana.id });
  expect(await seen()).toEqual([false, true, false]);
  expect((await bia.click(listing, /1/)).text).toContain("sold or taken back");
});

test("after an erasure, the name is nowhere in the database", async () => {
  const [valley, ana, , caio] = await neighbours();
  const leaver = await valley.farmer({ name: "Quitéria", locale: "en-US" });
  async function answer(author, label) {
    const call = await author.click(await author.command("trocar", { jogador: leaver, ouro: 5 }), "Confirm");
    await leaver.click(await leaver.click(call, "See the offer"), label);
  }
  await list(ana, 5, 60);
  await answer(ana, "Confirm");
  await answer(caio, "Drop the trade");
  await leaver.command("mercado", { comprar: "cenoura", preco: 60 });
  expect(await rowsWith(valley, "Quitéria")).not.toEqual([]);
  await erase(leaver);
  expect(await rowsWith(valley, "Quitéria")).toEqual([]);
  expect((await ana.command("status")).text).toMatch(/Deal with[\s\S]*You sold/);
  expect((await caio.command("status")).text).toContain("turned your trade down");
});

test("housekeeping takes an erased player's id out of all that others hold, and they play on", async () => {
  const [office, ana, bia, caio] = await neighbours("en-US", openOffice);
  await setSquare(office);
  const leaver = await office.farmer({ name: "Quitéria", locale: "en-US", admin: true });
  await leaver.arrange(({ save }) => Object.assign(save, { earned: 10_100, gold: 1000, day: 7, energy: 50 }));
  await leaver.give({ cenoura: 50 });
  async function callOn(guest, host) {
    const watered = await guest.click(await guest.command("visitar", { jogador: host.id }), "Water");
    await guest.select(watered, watered.menus[0].options[0].value);
  }

  // What the leaver does alone, or in public.
  await leaver.command("coletar", { item: "madeira" });
  for (const hero of [ana, leaver]) await hero.arrange((game) => achieve(game, { kind: "arena", id: "arena" }));
  const [visitor, feats] = await postsIn(office, 2);
  await leaver.click(visitor, "His cap");
  await leaver.click(feats, "Applaud");
  await leaver.command("meta", { item: "cenoura", quantidade: 5 });
  await leaver.click(await leaver.command("fliperama"), /turn by turn/);
  let arena = await leaver.command("arena");
  for (const label of ["New game", "Woman", "Medium", "Agilist"]) arena = await leaver.click(arena, label);
  arena = await leaver.submit(arena, {});
  for (const label of ["East", "East", "Battle", "Begin", /^A$/]) arena = await leaver.click(arena, label);
  await leaver.command("admin config", { ritmo: 2 });
  // What others are left with: a reset campaign's guestbook, calls, a trade, two confirmations and unread news.
  await callOn(leaver, caio);
  await office.confirmed("admin resetar", { jogador: caio });
  await office.admin.command("admin resetar", { jogador: leaver });
  await callOn(bia, leaver);
  await list(leaver, 5, 70);
  const purchase = await bia.command("mercado", { comprar: "cenoura" });
  await leaver.click(await leaver.command("trocar", { jogador: bia, ouro: 5 }), "Confirm");
  await bia.command("trocar", { jogador: leaver, pedir: "cenoura" });
  await list(ana, 5, 60);
  const call = await ana.click(await ana.command("trocar", { jogador: leaver, ouro: 5 }), "Confirm");
  await leaver.click(await leaver.click(call, "See the offer"), "Confirm");
  await leaver.command("mercado", { comprar: "cenoura", preco: 60 });
  for (const guest of [leaver, bia]) await callOn(guest, ana);

  await erase(leaver);
  expect(await rowsWith(office, "Quitéria")).toEqual([]);
  await office.keepHouse();
  // Their own account keeps today's limits and the claims of this week.
  expect(await rowsWith(office, leaver.id)).toEqual([expect.stringMatching(`^Account \\d+,${leaver.id},`)]);
  expect((await ana.command("status")).text).toMatch(
    /Deal with somebody[\s\S]*You sold[\s\S]*somebody and Bia came by/,
  );
  expect((await bia.click(purchase, /1/)).text).toContain("sold or taken back");
  await office.restart({ downMs: 15 * DAY_MS });
  await office.keepHouse();
  expect(await rowsWith(office, leaver.id)).toEqual([]);
});
