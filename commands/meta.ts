import { keepGift } from "../src/play/work-party.ts";
import { requireOutOfRun } from "../src/services/challenge/runs.ts";
import { requireGame } from "../src/services/kernel/game.ts";
import { countSharing } from "../src/services/together/sharing.ts";
import { give, giveSuggested, requireWorkParty } from "../src/services/work-party/giving.ts";
import { claimReward, knowsOfWorkParty } from "../src/services/work-party/share.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { hiddenNumber, inWorld, quantity } from "../src/ui/options.ts";
import { WORK_PARTY } from "../src/ui/work-party/news.ts";
import { invitationScreen, partyGoods, partyScreen, rallyScreen } from "../src/ui/work-party/party.ts";

export const fromPost = defineAction({
  name: "meta-ver",
  forAnybody: true,
  run: (call) =>
    call.transact((session) => {
      requireOutOfRun(session);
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
    item: inWorld("items", partyGoods),
    quantidade: quantity,
    carga: hiddenNumber,
    resgatar: hiddenNumber,
  },
  shortcut: { ...WORK_PARTY, order: 74, shown: knowsOfWorkParty },
  needsSave: true,
  async run(call, { item, quantidade = 1, carga, resgatar }) {
    if (!item && carga === undefined) {
      return call.play((game) => {
        requireWorkParty(game);
        if (resgatar !== undefined) claimReward(game, resgatar);
        return partyScreen(game);
      });
    }
    const session = await keepGift(call, (draft) =>
      item ? give(requireGame(draft), item, quantidade) : giveSuggested(requireGame(draft), carga),
    );
    return partyScreen(requireGame(session));
  },
});
