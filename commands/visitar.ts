import { md, phrase } from "../src/content/phrase.ts";
import { activeGame } from "../src/services/kernel/game.ts";
import { hasSettledIn, isTradingOpen, requireNeighbour, requireServer } from "../src/services/together/company.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { PANEL, START } from "../src/ui/common/buttons.ts";
import { farmScreen } from "../src/ui/farm/farm.ts";
import { user } from "../src/ui/options.ts";
import type { UserMenu } from "../src/ui/screen.ts";
import { TRADE } from "../src/ui/together/goods.ts";

const VISIT = { emoji: "🚪", label: phrase("visit.shortcut"), action: action("visitar") };
const WHO: UserMenu = { placeholder: phrase("visit.prompt"), pickUserFor: VISIT.action };

export default defineCommand({
  name: "visitar",
  options: { jogador: user },
  shortcut: { ...VISIT, order: 72, shown: hasSettledIn },
  back: VISIT,
  async run(call, { jogador }) {
    const session = await call.bot.play.peek(call.player);
    requireServer(session);
    const mine = activeGame(session);
    const home = mine ? PANEL : START;
    if (!jogador)
      return { title: md`${VISIT.emoji} ${VISIT.label}`, lines: [phrase("visit.intro")], rows: [WHO, [home]] };
    const theirs = requireNeighbour(await call.bot.play.peek(call.keyOf(jogador)));
    const canTrade = isTradingOpen(session) && mine?.world === theirs.world && jogador !== call.player.userId;
    return {
      ...farmScreen(theirs),
      rows: [WHO, [canTrade && { ...TRADE, action: action("trocar", { jogador }) }, home]],
    };
  },
});
