import { phrase } from "../src/content/phrase.ts";
import { keepGift } from "../src/play/work-party.ts";
import { isInChallenge } from "../src/services/kernel/challenge.ts";
import { requireGame } from "../src/services/kernel/game.ts";
import { refuse } from "../src/services/kernel/refusal.ts";
import { isOn } from "../src/services/kernel/switches.ts";
import { hasSettledIn } from "../src/services/together/company.ts";
import { countSharing } from "../src/services/together/sharing.ts";
import { give, giveSuggested, requireWorkParty } from "../src/services/work-party/giving.ts";
import { claimReward } from "../src/services/work-party/reward.ts";
import { action } from "../src/ui/action.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { hiddenNumber, inWorld, quantity } from "../src/ui/options.ts";
import { invitationScreen } from "../src/ui/square/invitation.ts";
import { partyGoods, partyScreen } from "../src/ui/work-party/party.ts";
import { rallyScreen } from "../src/ui/work-party/post.ts";

export const fromPost = defineAction({
  name: "meta-ver",
  forAnybody: true,
  run: (call) =>
    call.transact((session) => {
      if (isInChallenge(session)) refuse("notInRun");
      if (session.account.saves.length === 0) return invitationScreen();
      const game = requireGame(session);
      requireWorkParty(game);
      return partyScreen(game);
    }),
});

export const show = defineAction({
  name: "meta-mostrar",
  play(game) {
    requireWorkParty(game);
    countSharing(game, "workParty");
    return rallyScreen(game);
  },
});

export default defineCommand({
  name: "meta",
  options: {
    item: inWorld((world) => world.items, partyGoods),
    quantidade: quantity,
    carga: hiddenNumber,
    resgatar: hiddenNumber,
  },
  shortcut: {
    emoji: "🧱",
    label: phrase("workParty.shortcut"),
    action: action("meta"),
    order: 74,
    shown: (game) => hasSettledIn(game) && isOn(game, "workParty"),
  },
  needsSave: true,
  async run(call, { item, quantidade = 1, carga, resgatar }) {
    if (!item && carga === undefined) {
      return call.play((game) => {
        requireWorkParty(game);
        if (resgatar !== undefined) claimReward(game, resgatar);
        return partyScreen(game);
      });
    }
    const session = await keepGift(call.bot.play, call.transact.bind(call), (draft) =>
      item ? give(requireGame(draft), item, quantidade) : giveSuggested(requireGame(draft), carga),
    );
    return partyScreen(requireGame(session));
  },
});
