import { ButtonStyle } from "discord.js";
import type { Reply } from "../../src/sandbox/sandbox.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { receive } from "../../src/services/kernel/inventory.ts";
import { SALES_TO_GIVE } from "../../src/services/together/tradable.ts";
import { arrange, type Players, press, type Situation } from "../support/situations.ts";

function stockUp(game: Game): void {
  game.save.earned += SALES_TO_GIVE;
  for (const id of ["madeira", "pedra"]) receive(game, id, 50);
}

async function offerTrade({ play, user, friend }: Players): Promise<Reply[]> {
  for (const each of [user, friend]) await arrange(play, each, stockUp);
  const terms = await friend.command("trocar", { jogador: user.id, dar: "madeira", pedir: "pedra", ouro: 5 });
  return [await press(friend, terms, ButtonStyle.Success)];
}

async function listTwice({ play, user, friend }: Players): Promise<Reply[]> {
  await arrange(play, user, stockUp);
  await arrange(play, friend, ({ save }) => {
    save.listings = new Map([12, 15].map((unitPrice, index) => [index + 1, { item: "sardinha", count: 9, unitPrice }]));
  });
  return [];
}

export default [
  { name: "a trade offered by another player", showsNames: true, commands: [], within: /^troca/, prepare: offerTrade },
  {
    name: "two offers of one item on the market",
    showsNames: true,
    commands: ["mercado"],
    within: /^(mercado|anuncio)/,
    prepare: listTwice,
  },
] satisfies Situation[];
