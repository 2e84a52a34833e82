import { phrase } from "../src/content/phrase.ts";
import { hasSettledIn, requireNeighbour, requireServer } from "../src/services/together/company.ts";
import { defineCommand } from "../src/ui/command.ts";
import { flag, hidden, user } from "../src/ui/options.ts";
import { VISIT, visitScreen, whoToVisitScreen } from "../src/ui/together/visit.ts";

export default defineCommand({
  name: "visitar",
  onUser: phrase("onUser.visitar"),
  options: { jogador: user, cabana: hidden(flag) },
  shortcut: { ...VISIT, order: 72, shown: hasSettledIn },
  back: VISIT,
  async run(call, { jogador, cabana }) {
    const session = await call.bot.play.peek(call.player);
    requireServer(session);
    if (!jogador) return whoToVisitScreen(session);
    const theirs = requireNeighbour(await call.bot.play.peek(call.keyOf(jogador)));
    return visitScreen(session, theirs, cabana ?? false);
  },
});
