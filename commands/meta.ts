import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineCommand } from "../src/discord/command.ts";
import { carried, inWorld, quantity } from "../src/discord/options.ts";
import { fairGoods, goalScreen } from "../src/discord/screens/goal.ts";
import { tallyOf } from "../src/play/goal.ts";
import { requireGame } from "../src/services/game.ts";
import { refuse } from "../src/services/refusal.ts";
import { hasSettledIn, requireServer } from "../src/services/together/company.ts";
import { claimReward, deliver, hasStake, progressOf, type Tally, weekOf } from "../src/services/together/goal.ts";

export default defineCommand({
  name: "meta",
  options: { item: inWorld((world) => world.items, fairGoods), quantidade: quantity, resgatar: carried },
  shortcut: { emoji: "🎪", label: phrase("goal.shortcut"), action: action("meta"), order: 74, shown: hasSettledIn },
  needsSave: true,
  async run(call, { item, quantidade = 1, resgatar }) {
    const { play } = call.bot;
    const before = requireGame(await play.peek(call.player));
    requireServer(before);
    const week = weekOf(before);
    const tally = (weeksAgo: number): Promise<Tally> => tallyOf(play, call.player.guildId, week - weeksAgo);
    const [current, last] = [await tally(0), await tally(1)];
    const lastWeek = hasStake(before, week - 1) ? progressOf(week - 1, last, await tally(2)) : undefined;

    const { game, added } = await call.play((draft) => {
      if (resgatar !== undefined) {
        const claimed = [progressOf(week, current, last), lastWeek].find((each) => each?.week === resgatar);
        claimReward(draft, claimed ?? refuse("noGoalReward"));
      }
      return { game: draft, added: item ? deliver(draft, item, quantidade) : 0 };
    });
    current.points += added;
    return goalScreen(game, progressOf(week, current, last), lastWeek);
  },
});
