// Three farmers in one server, far enough into the game to deal with each other.
import { dangerButtons, openValley } from "./valley.ts";

export async function neighbours(locale = "en-US", open = openValley) {
  const valley = await open();
  const players = [];
  for (const name of ["Ana", "Bia", "Caio"]) {
    const user = await valley.farmer({ name, locale });
    await user.arrange(({ save }) => Object.assign(save, { earned: 10_100, gold: 1000, day: 7 }));
    players.push(user);
  }
  await players[0].give({ cenoura: 50 });
  return [valley, ...players];
}

export const holdings = (user) => user.arrange(({ save }) => [save.gold, save.inventory.get("cenoura") ?? 0]);
export const choices = (reply) => reply.menus.flatMap((menu) => menu.options.map(({ label }) => label));
export const list = (user, quantidade, preco) => user.command("mercado", { vender: "cenoura", quantidade, preco });

export async function erase(user) {
  const question = await user.command("apagar");
  await user.click(question, dangerButtons(question)[0]);
}
