// What each earlier release left behind plays on.
import { expect, test } from "vitest";
import { bankOf } from "../../src/services/arena/decks.ts";
import { DAY_MS } from "../../src/services/kernel/game.ts";
import { readTallies } from "../../src/store/scores.ts";
import { openFixture } from "../fixtures/either-database.ts";
import { VERSIONS } from "../fixtures/fixture.ts";
import { postsIn, setSquare } from "../support/square.ts";

const KEPT = "name world region place year season day time energy gold skills inventory plantings listings".split(" ");
const kept = (save) => KEPT.map((key) => save[key]);

test.each(VERSIONS.slice(0, 3))("a database of %s plays on through what the server does together", async (version) => {
  const { valley, users, players } = await openFixture(version);
  const [ana, joao, miner] = users;
  for (const [index, user] of users.entries()) expect(kept(await user.save())).toEqual(kept(players[index].exported));
  expect(await ana.arrange((game) => game.server.worlds.require("sitio").name.pt)).toBe("Sítio d'Água");
  expect(await ana.arrange((game) => [...bankOf(game, "battle").values()][0].right.pt)).toBe("Uma pilha");
  for (const user of [ana, joao, miner]) await user.command("combater", { acao: "fugir" });
  const held = (user, item) => user.arrange(({ save }) => save.inventory.get(item));
  const gold = (user) => user.arrange(({ save }) => save.gold);

  expect((await ana.command("correio")).text).toContain("A letter from");

  const wood = await held(miner, "madeira");
  await miner.command("mercado", { comprar: "madeira", preco: 5 });
  expect(await held(miner, "madeira")).toBe(wood + 1);

  const purse = await gold(joao);
  await ana.click(await ana.command("visitar", { jogador: joao }), /Water/);
  expect(await gold(joao)).toBeGreaterThan(purse);

  // The fixture's players have met their week's goal.
  await valley.restart({ downMs: 7 * DAY_MS });
  await joao.command("meta", { item: "pedra", quantidade: 2 });
  const [party] = (await valley.bot.play.servers.get(ana.guildId)).workParties;
  expect(party.gathering + party.mining + party.anything).toBeGreaterThan(0);

  await setSquare(valley);
  await joao.command("ir", { destino: "fazenda" });
  await joao.arrange(({ save }) => void Object.assign(save, { energy: 50 }));
  await joao.command("coletar", { item: "madeira" });
  const [visitor] = await postsIn(valley, 1);
  const beforeGift = await gold(joao);
  await joao.click(visitor, visitor.buttons[0]);
  expect(await gold(joao)).toBeGreaterThan(beforeGift);

  await ana.command("pausar");
  const farm = kept(await ana.save());
  await ana.command("desafio", { acao: "comecar" });
  for (let night = 0; night < 7; night++) await ana.command("dormir");
  const boards = await valley.bot.play.database.read((client) =>
    client.score.findMany({ where: { world: { startsWith: "desafio:" } } }),
  );
  expect((await readTallies(valley.bot.play.database, ana.guildId, [boards[0].board])).size).toBe(1);
  await ana.command("desafio", { acao: "sair" });
  expect(kept(await ana.save())).toEqual(farm);
});
