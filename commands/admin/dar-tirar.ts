import { type Grant, moveGoods } from "../../src/admin/players.ts";
import { requireTheirGame } from "../../src/services/admin/goods.ts";
import { MAX_GOLD } from "../../src/services/kernel/inventory.ts";
import { amountForm, goodsMovedScreen } from "../../src/ui/admin/goods.ts";
import { anyGood, goodNamed } from "../../src/ui/admin/options.ts";
import { type Command, defineAction, defineCommand } from "../../src/ui/command.ts";
import { flag, integer, required, user } from "../../src/ui/options.ts";

function goodsCommand(name: "admin dar" | "admin tirar", deed: Grant["deed"]): Command {
  return defineCommand({
    name,
    admin: true,
    options: { jogador: required(user), item: required(anyGood), quantidade: required(integer(1, MAX_GOLD)) },
    async run(call, { jogador, item, quantidade }) {
      const theirs = requireTheirGame(await call.peek(jogador));
      const grant = { deed, good: goodNamed(theirs, item), count: quantidade };
      return goodsMovedScreen(await moveGoods(call, theirs, grant), grant);
    },
  });
}

export const giving = goodsCommand("admin dar", "gave");
export const taking = goodsCommand("admin tirar", "took");

export const askingHowMuch = defineAction({
  name: "admin-quanto",
  admin: true,
  options: { jogador: required(user), dar: required(flag) },
  run: (_call, { jogador, dar }) => amountForm(jogador, dar),
});
