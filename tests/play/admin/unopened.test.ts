import { expect, test } from "vitest";
import { begin, file, ISLAND, OKRA, openOffice } from "./office.ts";

async function spoilPacks(office) {
  await office.bot.play.database.write((client) => client.pack.updateMany({ data: { parsed: '{"crops":7}' } }));
  await office.restart();
}

test("a pack that cannot be opened stops its own world alone, until it is sent again", async () => {
  const office = await openOffice();
  await office.confirmed("admin semear", file(ISLAND));
  const ana = await office.farmer({ world: "ilha", locale: "en-US" });
  const bia = await office.farmer();
  await ana.command("coletar", { item: "madeira" });
  await spoilPacks(office);

  expect((await ana.command("status")).text).toContain("its pack cannot be opened");
  expect(await ana.save()).toMatchObject({ world: "ilha", clockRunning: false, inventory: { madeira: 1 } });
  expect((await ana.command("campanha")).text).toContain("ilha");
  expect((await bia.command("coletar", { item: "madeira" })).text).toContain("Você coletou");
  expect((await office.admin.command("admin ver", { jogador: ana })).text).toContain("ilha");
  expect((await office.admin.command("admin semear")).text).toMatch(/ilha.*cannot be opened/);
  const newcomer = office.user();
  await begin(newcomer, "Caio", "ilha");
  expect(await newcomer.save()).toBeUndefined();

  await office.confirmed("admin semear", file(ISLAND));
  await ana.command("coletar", { item: "madeira" });
  expect((await ana.save()).inventory.madeira).toBe(2);
});

test("an admin who plays in a built-in world that cannot be opened can restore it", async () => {
  const office = await openOffice();
  await office.confirmed("admin semear", file(OKRA));
  const dora = await office.farmer({ admin: true, locale: "en-US" });
  await spoilPacks(office);
  expect((await dora.command("dormir")).text).toContain("cannot be opened");
  await office.confirmed("admin semear", { mundo: "campo" }, dora);
  await dora.command("dormir");
  expect((await dora.save()).day).toBe(2);
});
