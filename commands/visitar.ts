import { md, phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { user } from "../src/discord/options.ts";
import type { UserMenu } from "../src/discord/screen.ts";
import { PANEL, START } from "../src/discord/screens/buttons.ts";
import { farmScreen } from "../src/discord/screens/farm.ts";
import { TRADE } from "../src/discord/screens/together.ts";
import { activeGame } from "../src/services/game.ts";
import { hasSettledIn, isTradingOpen, requireNeighbour, requireServer } from "../src/services/together/company.ts";

const VISIT = { emoji: "🚪", label: phrase("visit.shortcut"), action: action("visitar") };
const WHO: UserMenu = { placeholder: phrase("visit.prompt"), pickUserFor: VISIT.action };

export default defineCommand({
  name: "visitar",
  options: { jogador: user },
  shortcut: { ...VISIT, order: 72, shown: hasSettledIn },
  back: VISIT,
  async run(call, { jogador }) {
    const visit = await call.bot.play.peek(call.player);
    requireServer(visit);
    const mine = activeGame(visit);
    const home = mine ? PANEL : START;
    if (!jogador)
      return { title: md`${VISIT.emoji} ${VISIT.label}`, lines: [phrase("visit.intro")], rows: [WHO, [home]] };
    const theirs = requireNeighbour(await call.bot.play.peek(call.keyOf(jogador)));
    const canTrade = isTradingOpen(visit) && mine?.world === theirs.world && jogador !== call.player.userId;
    return {
      ...farmScreen(theirs),
      rows: [WHO, [canTrade && { ...TRADE, action: action("trocar", { jogador }) }, home]],
    };
  },
});
