import { expect, test } from "vitest";
import { Prisma } from "../../../src/generated/prisma/client.ts";
import { erase, list, neighbours } from "../../support/neighbours.ts";
import { keyFor, reset } from "../../support/play.ts";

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
  const everything = () =>
    valley.bot.play.database.read(async (client) => {
      const rows = [];
      for (const table of Object.values(Prisma.ModelName)) {
        rows.push(...(await client.$queryRawUnsafe(`SELECT * FROM "${table}"`)));
      }
      return rows.flatMap(Object.values).join();
    });
  expect(await everything()).toContain("Quitéria");
  await erase(leaver);
  expect(await everything()).not.toContain("Quitéria");
  expect((await ana.command("status")).text).toMatch(/Deal with[\s\S]*You sold/);
  expect((await caio.command("status")).text).toContain("turned your trade down");
});
