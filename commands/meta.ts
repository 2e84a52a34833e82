import { phrase } from "../src/content/phrase.ts";
import { goalProgress, keepingGoal } from "../src/play/queries/goal.ts";
import { requireGame } from "../src/services/kernel/game.ts";
import { hasSettledIn, requireServer } from "../src/services/together/company.ts";
import { claimRewardOf, deliver, weekOf } from "../src/services/together/goal.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { hiddenNumber, inWorld, quantity } from "../src/ui/options.ts";
import { fairGoods, goalScreen } from "../src/ui/together/goal.ts";

export default defineCommand({
  name: "meta",
  options: { item: inWorld((world) => world.items, fairGoods), quantidade: quantity, resgatar: hiddenNumber },
  shortcut: { emoji: "🎪", label: phrase("goal.shortcut"), action: action("meta"), order: 74, shown: hasSettledIn },
  needsSave: true,
  async run(call, { item, quantidade = 1, resgatar }) {
    const { play } = call.bot;
    const before = requireGame(await play.peek(call.player));
    requireServer(before);
    const { current, last } = await goalProgress(play, call.player.guildId, weekOf(before));
    const keeping = item && keepingGoal(call.player.guildId, current);
    return call.transact((session) => {
      const game = requireGame(session);
      if (resgatar !== undefined) claimRewardOf(game, resgatar, [current, last]);
      const added = item ? deliver(game, item, quantidade) : 0;
      return goalScreen(game, { ...current, points: current.points + added }, last);
    }, keeping);
  },
});
