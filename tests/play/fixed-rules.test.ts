// The rules that hold for every new player, seen through commands and `/exportar` alone.
import { describe, expect, test } from "vitest";
import { openValley } from "../support/valley.ts";

const TOOLS = { enxada: 1, picareta: 1, machado: 1, vara: 1, foice: 1, espada: 1 };
const NO_POINTS = { coleta: 0, cultivo: 0, pesca: 0, mineracao: 0, combate: 0 };
/** A game minute takes 100 real seconds, so only `skip` moves the clock. */
const SLOWLY = { env: { GAME_SPEED: "0.01" } };
const MINUTE = 100_000;

const WORK = [
  ["fazenda", "coletar", { item: "madeira" }, "coleta"],
  ["cabana", "coletar", { item: "feno" }, "coleta"],
  ["fazenda", "coletar", { item: "pedra" }, "coleta"],
  ["cabana", "plantar", { semente: "semente-cenoura" }, "cultivo"],
  ["praia", "pescar", { item: "sardinha" }, "pesca"],
  ["caverna", "minerar", { item: "pedra" }, "mineracao"],
  ["caverna", "minerar", { item: "minerio-cobre" }, "mineracao"],
];
const ROUNDS = ["golpear", "defender"].map((acao) => ["caverna", "combater", { monstro: "gosma", acao }]);
const EFFORTLESS = [
  ["praia", "craftar", { receita: "cerca" }],
  ["praia", "comer", { item: "pao" }],
  ["praia", "comer", { item: "cogumelo-venenoso" }],
  ["loja", "comprar", { item: "pao" }],
  ["loja", "vender", { item: "madeira" }],
  ["loja", "conversar", { npc: "rosa" }],
  ["fazenda", "ir", { destino: "praia" }],
];
const TIRING = [...WORK, ...ROUNDS];
const LOOKS =
  "status inventario ajuda campanha coletar pescar minerar plantar craftar combater ir comer comprar vender conversar".split(
    " ",
  );

describe.each(["campo", "serra"])("in %s", (world) => {
  async function farmerAt(valley, destino, fields = {}) {
    const ana = await valley.farmer({ world });
    await ana.give({ madeira: 2, pao: 1, "cogumelo-venenoso": 1 });
    await ana.command("ir", { destino });
    await ana.command("pausar");
    await ana.arrange(({ save }) => Object.assign(save, fields));
    return ana;
  }

  test("a campaign starts with the kit, and neither looking nor a refusal starts its clock", async () => {
    const valley = await openValley(SLOWLY);
    const ana = await valley.farmer({ world });
    for (const name of LOOKS) await ana.command(name);
    await ana.command("pescar", { item: "sardinha" });
    await ana.command("craftar", { receita: "cerca" });
    valley.skip(30 * MINUTE);
    const save = await ana.save();
    expect(save).toMatchObject({
      name: "Ana",
      world,
      region: "fazenda",
      place: null,
      year: 1,
      season: "primavera",
      day: 1,
      time: "06:00",
      energy: 100,
      gold: 500,
      skills: NO_POINTS,
      plantings: [],
    });
    expect(save.inventory).toEqual({ ...TOOLS, "semente-cenoura": 5 });
  });

  test("looking and pickers change nothing, anywhere, even at both last chances", async () => {
    const valley = await openValley(SLOWLY);
    for (const at of ["cabana", "vale", "loja", "praia", "caverna"]) {
      const ana = await farmerAt(valley, at, { energy: 5, minute: 26 * 60 });
      const before = await ana.save();
      for (const name of LOOKS) await ana.command(name);
      expect(await ana.save(), at).toEqual(before);
    }
  });

  test("three slimes fall in a day to typed strikes, each for one point, and sleep brings more", async () => {
    const ana = await farmerAt(await openValley(SLOWLY), "caverna");
    for (const kills of [3, 6]) {
      for (let round = 0; round < 200 && (await ana.save()).skills.combate < kills; round++) {
        await ana.arrange(({ save }) => Object.assign(save, { energy: 100 }));
        await ana.command("combater", { monstro: "gosma", acao: "golpear" });
      }
      expect((await ana.save()).skills).toEqual({ ...NO_POINTS, combate: kills });
      await ana.command("dormir");
      await ana.command("ir", { destino: "caverna" });
    }
  });

  test("work costs 5 and gives one point, and what is done outdoors steps outside", async () => {
    const valley = await openValley(SLOWLY);
    for (const [at, name, args, skill] of WORK) {
      const ana = await farmerAt(valley, at);
      const before = await ana.save();
      await ana.command(name, args);
      const save = await ana.save();
      const place = ["praia", "caverna"].includes(at) ? at : null;
      expect(save, name).toMatchObject({ place, energy: 95, gold: 500, skills: { ...NO_POINTS, [skill]: 1 } });
      if (args.item) expect(save.inventory[args.item]).toBeGreaterThan(before.inventory[args.item] ?? 0);
      else expect(save.plantings).toEqual([{ crop: "cenoura", daysLeft: 4 }]);
    }
  });

  test("every game action starts the clock, and past 02:00 is a forced sleep that does nothing else", async () => {
    const valley = await openValley(SLOWLY);
    for (const [at, name, args] of [...TIRING, ...EFFORTLESS]) {
      // Hungry, since a meal at full energy is refused.
      const early = await farmerAt(valley, at, { energy: 90 });
      const late = await farmerAt(valley, at, { energy: 90, minute: 26 * 60 });
      await early.command(name, args);
      expect((await early.save()).clockRunning, name).toBe(true);
      const { inventory } = await late.save();
      await late.command(name, args);
      const save = await late.save();
      expect(save, name).toMatchObject({
        day: 2,
        time: "06:00",
        place: "cabana",
        energy: 50,
        gold: 500,
        skills: NO_POINTS,
        plantings: [],
      });
      expect(save.inventory).toEqual(inventory);
    }
  });

  test("at 5 energy only what can cost energy is a forced sleep", async () => {
    const valley = await openValley(SLOWLY);
    for (const action of [...TIRING, ...EFFORTLESS]) {
      const [at, name, args] = action;
      const ana = await farmerAt(valley, at, { energy: 5 });
      await ana.command(name, args);
      expect(await ana.save(), name).toMatchObject(
        TIRING.includes(action) ? { day: 2, energy: 50, skills: NO_POINTS } : { day: 1 },
      );
    }
  });

  test("vezes stops at 18 gathers, then does one, and each warning is shown once", async () => {
    const ana = await (await openValley(SLOWLY)).farmer({ world });
    for (const [energy, coleta] of [
      [10, 18],
      [5, 19],
    ]) {
      const warned = await ana.command("coletar", { item: "madeira", vezes: 99 });
      const notice = warned.text.split("\n")[0];
      expect((await ana.command("inventario")).text).not.toContain(notice);
      expect(await ana.save()).toMatchObject({ energy, skills: { coleta } });
    }
  });

  test("a year of nights keeps the calendar, the gold and what every season offers", async () => {
    const ana = await (await openValley(SLOWLY)).farmer({ world });
    await ana.command("plantar", { semente: "semente-cenoura", vezes: 2 });
    for (const [index, season] of ["verao", "outono", "inverno", "primavera"].entries()) {
      for (let night = 0; night < 28; night++) await ana.command("dormir");
      const morning = await ana.save();
      expect(morning).toMatchObject({
        season,
        year: index < 3 ? 1 : 2,
        day: 1,
        time: "06:00",
        place: "cabana",
        energy: 100,
        gold: 500,
        plantings: [],
      });
      expect(morning.inventory.cenoura).toBeGreaterThanOrEqual(2);
      for (const [destino, name, args] of WORK.filter(([, name]) => name !== "plantar")) {
        await ana.command("ir", { destino });
        await ana.command(name, args);
      }
      expect((await ana.save()).energy).toBe(70);
    }
  });
});
