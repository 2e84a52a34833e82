import { expect, test } from "vitest";
import { begin, openOffice } from "./office.ts";

test("giving and taking move goods, tell the player, and are logged", async () => {
  const office = await openOffice();
  const { admin } = office;
  const ana = await office.farmer({ locale: "en-US" });
  await admin.command("admin dar", { jogador: ana, item: " MINÉRIO de cobre ", quantidade: 7 });
  await admin.command("admin dar", { jogador: ana, item: "ouro", quantidade: 1000 });
  const taken = await admin.command("admin tirar", { jogador: ana, item: "copper ore", quantidade: 2 });

  expect(taken.text).toContain("now has 5");
  expect((await ana.command("status")).text).toContain("An admin gave you 1,000 gold");
  expect(await ana.save()).toMatchObject({ gold: 1500, earned: 0, inventory: { "minerio-cobre": 5 } });
  const log = await admin.command("admin registro");
  expect(log.text).toMatch(new RegExp(`@${admin.name} took 2× .* → @${ana.name}\n.* gave 1,000 gold`));
});

test("what cannot be done whole is refused, and leaves no entry in the log", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  const says = async (name, args) => (await office.admin.command(name, { jogador: ana, ...args })).text;

  expect(await says("admin tirar", { item: "ouro", quantidade: 501 })).toContain("they have 500");
  expect(await says("admin dar", { item: "madiera", quantidade: 1 })).toContain("Did you mean");
  expect(await says("admin dar", { item: "madeira", quantidade: 1_000_000 })).toContain("999,999");
  expect(await says("admin dar", { jogador: office.user(), item: "ouro", quantidade: 1 })).toContain("no campaign");
  expect((await ana.save()).gold).toBe(500);
  expect(await office.rows("auditEntry")).toEqual([]);
});

test("an admin may give to themselves, and a second delivery gives once", async () => {
  const office = await openOffice();
  const dora = await office.farmer({ admin: true });
  office.sandbox.faults.deliverNextTwice();
  await dora.command("admin dar", { jogador: dora, item: "gold", quantidade: 5 });
  expect((await dora.save()).gold).toBe(505);
});

test("a player is found, seen and given to with no typing but a form", async () => {
  const office = await openOffice();
  const { admin } = office;
  const ana = await office.farmer({ name: "@everyone" });
  const menu = await admin.click(await admin.command("admin estatisticas"), "Admin");
  const view = await admin.select(menu, ana.id);
  expect(view.text).toContain("\\@everyone");
  expect(view.text).toContain("5× ");

  await admin.submit(await admin.click(view, "Give"), { item: "wood", quantidade: "3" });
  const unclear = await admin.submit(await admin.click(view, "Take"), { item: "wood", quantidade: "two" });
  expect(unclear.text).toContain("whole number");
  expect((await ana.save()).inventory.madeira).toBe(3);
  expect((await admin.autocomplete("admin dar", "item", "gol"))[0].value).toBe("ouro");
});

test("the stats count this server's campaigns and players", async () => {
  const office = await openOffice();
  const ana = await office.farmer();
  await begin(ana, "Two", "serra");
  await (await office.farmer()).command("dormir");
  await office.farmer({ guildId: office.sandbox.addGuild() });
  const { text } = await office.admin.command("admin estatisticas");
  expect(text).toContain("**3 campaigns** of **2 players**");
  expect(text).toContain("Gold held: **1,500**");
  expect(text).toContain("Game days played: **1**");
});

test("the log is paged, and can be narrowed to one person", async () => {
  const office = await openOffice();
  const { admin } = office;
  const [ana, bia] = [await office.farmer(), await office.farmer()];
  await admin.command("admin dar", { jogador: bia, item: "ouro", quantidade: 777 });
  for (let gold = 1; gold <= 10; gold++)
    await admin.command("admin dar", { jogador: ana, item: "ouro", quantidade: gold });

  const newest = await admin.command("admin registro");
  expect(newest.text).not.toContain("777 gold");
  expect((await admin.click(newest, "Older")).text).toContain("777 gold");
  expect((await admin.command("admin registro", { jogador: bia })).text).not.toContain(ana.id);
});
