import { logEntry } from "../../src/admin/log.ts";
import type { Entry } from "../../src/content/lookup.ts";
import { phrase } from "../../src/content/phrase.ts";
import { describeAmount, give, requireTheirGame, take } from "../../src/services/admin/goods.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { MAX_GOLD } from "../../src/services/kernel/inventory.ts";
import { amountForm, goodsMovedScreen } from "../../src/ui/admin/goods.ts";
import { anyGood, goodNamed, withPlayer } from "../../src/ui/admin/options.ts";
import type { Call } from "../../src/ui/call.ts";
import { defineAction, defineCommand } from "../../src/ui/command.ts";
import { type Args, flag, integer, required, user } from "../../src/ui/options.ts";
import type { Screen } from "../../src/ui/screen.ts";

const options = { jogador: required(user), item: required(anyGood), quantidade: required(integer(1, MAX_GOLD)) };

async function move(
  call: Call,
  { jogador, item, quantidade }: Args<typeof options>,
  rule: (game: Game, good: Entry, count: number) => void,
  deed: "gave" | "took",
): Promise<Screen> {
  const { play } = call.bot;
  const before = requireTheirGame(await call.peek(jogador));
  const good = goodNamed(before, item);
  const goods = describeAmount(before, good, quantidade);
  const entry = logEntry(play, call.player, phrase(`admin.log.${deed}`, { goods }), jogador);
  return withPlayer(call, jogador, entry, (session) => {
    const game = requireTheirGame(session);
    rule(game, good, quantidade);
    return goodsMovedScreen(game, deed, good, quantidade);
  });
}

export const giving = defineCommand({
  name: "admin dar",
  admin: true,
  options,
  run: (call, args) => move(call, args, give, "gave"),
});

export const taking = defineCommand({
  name: "admin tirar",
  admin: true,
  options,
  run: (call, args) => move(call, args, take, "took"),
});

export const askingHowMuch = defineAction({
  name: "admin-quanto",
  admin: true,
  options: { jogador: required(user), dar: required(flag) },
  run: (_call, { jogador, dar }) => amountForm(jogador, dar),
});
