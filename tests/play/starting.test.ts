import { expect, test } from "vitest";
import { dangerButtons, labels, openValley } from "../support/valley.ts";

test("with no save, a command points to the start, and an export sends no file", async () => {
  const ana = (await openValley()).user();
  const reply = await ana.command("coletar", { item: "madeira" });
  expect([reply.ephemeral, labels(reply)]).toEqual([true, ["Começar uma fazenda"]]);
  expect((await ana.command("exportar")).files).toEqual([]);
  expect(await ana.autocomplete("coletar", "item", "")).toEqual([]);
});

test("the start asks for a name, a world and a region, shows the kit, and waits for one confirmation", async () => {
  const ana = (await openValley()).user();
  const form = await ana.click(await ana.command("comecar"), "Digitar um nome");
  const worlds = await ana.submit(form, { nome: " Dona Ana " });
  const summary = await ana.pick(await ana.pick(worlds, "Serra"), /Vila/);
  expect(summary.text).toMatch(/Dona Ana.*500.*06:00.*Semente de cenoura/s);
  expect(await ana.save()).toBeUndefined();

  await Promise.all([ana.click(summary, "Começar"), ana.click(summary, "Começar")]);
  expect(await ana.save()).toMatchObject({
    name: "Dona Ana",
    world: "serra",
    region: "vale",
    place: null,
    otherCampaigns: [],
  });
});

test("starting again never overwrites: it offers a new campaign, and the two can be switched, renamed and deleted", async () => {
  const ana = await (await openValley()).farmer();
  const oldButtons = await ana.command("coletar", { item: "madeira" });
  const offer = await ana.command("comecar", { nome: "Bia", mundo: "serra", regiao: "fazenda" });
  expect((await ana.save()).name).toBe("Ana");
  await ana.click(offer, "Começar");
  expect((await ana.click(oldButtons, "De novo")).text).toContain("campanha pausada");
  expect(await ana.save()).toMatchObject({ name: "Bia", energy: 100 });

  const renamed = await ana.submit(await ana.click(await ana.pick(await ana.command("campanha"), "Ana"), "Renomear"), {
    nome: "Cora",
  });
  await ana.click(renamed, "Cora");
  expect(await ana.save()).toMatchObject({ name: "Cora", energy: 95 });

  const warning = await ana.click(await ana.pick(renamed, "Cora"), "Apagar");
  expect((await ana.save()).otherCampaigns).toHaveLength(1);
  await ana.click(warning, dangerButtons(warning)[0]);
  expect(await ana.save()).toMatchObject({ name: "Bia", otherCampaigns: [] });
});

test("a save belongs to one user in one server, and a DM has its own", async () => {
  const valley = await openValley();
  const ana = await valley.farmer();
  await ana.command("coletar", { item: "madeira" });
  expect(await valley.user({ id: ana.id, guildId: valley.sandbox.addGuild() }).save()).toBeUndefined();
  const alone = await valley.farmer({ id: ana.id, guildId: null });
  expect([(await alone.save()).energy, (await ana.save()).energy]).toEqual([100, 95]);
});

test("the guide leads by its one button from the first seed to the first sale, and pays once, at the end", async () => {
  const ana = (await openValley()).user();
  const goalOf = (reply) => reply.buttons.find((button) => button.emoji === "🎯" || /^Vender por/.test(button.label));
  let reply = await ana.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" });
  for (let taps = 0; goalOf(reply); taps++) {
    expect(taps).toBeLessThan(10);
    expect((await ana.save()).gold).toBe(500);
    reply = await ana.click(reply, goalOf(reply));
  }
  const { gold } = await ana.save();
  expect(gold).toBeGreaterThan(500);
  await Promise.all([ana.click(reply, "Receber o prêmio"), ana.click(reply, "Receber o prêmio")]);
  expect((await ana.save()).gold).toBe(gold + 250);
  expect((await ana.command("status")).text).not.toContain("Primeiros passos");
});

test("while the first crop grows, a morning offers the quest in hand before another night", async () => {
  const ana = await (await openValley()).farmer();
  const wakeUp = async () => (await ana.command("dormir")).buttons.map(({ label }) => label);
  await ana.command("plantar", { semente: "semente-cenoura" });
  await ana.command("coletar", { item: "feno", vezes: 4 });
  const offered = await wakeUp();
  expect([offered[0], offered.at(-1)]).toEqual(["Missões", "Dormir mais uma noite"]);
  expect(offered.lastIndexOf("Missões")).toBe(0);
  await ana.command("coletar", { item: "madeira", vezes: 18 });
  await ana.click(await ana.command("missoes", { missao: "o-velho" }), "Concluir a missão");
  const afterwards = await wakeUp();
  expect([afterwards[0], afterwards.at(-1)]).toEqual([expect.not.stringMatching("Missões"), "Dormir mais uma noite"]);
});

test("the guide can be skipped, with no reward", async () => {
  const ana = await (await openValley()).farmer();
  const panel = await ana.pick(await ana.command("status"), "Pular o guia");
  expect(panel.text).not.toContain("Primeiros passos");
  expect((await ana.save()).gold).toBe(500);
});

test("the game speaks the user's Discord language, unless they prefer another", async () => {
  const valley = await openValley();
  const [ana, bob] = [await valley.farmer(), await valley.farmer({ locale: "es-ES" })];
  expect((await ana.command("coletar", { item: "wood" })).text).toContain("Você coletou");
  expect((await bob.command("coletar", { item: "madeira" })).text).toContain("You gathered");
  await ana.click(await ana.command("preferencias"), "English");
  expect((await ana.command("coletar", { item: "madeira" })).text).toContain("You gathered");
});

test("replies are private until the player chooses otherwise; refusals and exports stay private", async () => {
  const ana = await (await openValley()).farmer();
  expect((await ana.command("status")).ephemeral).toBe(true);
  const shown = await ana.click(await ana.command("fazenda"), "Mostrar no canal");
  expect([shown.ephemeral, shown.buttons, shown.files.length]).toEqual([false, [], 1]);
  await ana.command("preferencias", { publico: true });
  const replies = [
    await ana.command("status"),
    await ana.command("vender", { item: "machado" }),
    await ana.command("exportar"),
  ];
  expect(replies.map((reply) => reply.ephemeral)).toEqual([false, true, true]);
});
