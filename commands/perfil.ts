import { requireGame } from "../src/services/kernel/game.ts";
import { requireOn } from "../src/services/kernel/switches.ts";
import { guestbookOf, openGuestbook } from "../src/services/neighbours/guestbook.ts";
import { chooseTitle } from "../src/services/neighbours/profile.ts";
import { isReadyFor, requireNeighbour } from "../src/services/together/company.ts";
import { countSharing } from "../src/services/together/sharing.ts";
import { awardAchievements } from "../src/services/valley/achievements.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import {
  guestbookScreen,
  neighbourProfileScreen,
  ownProfileScreen,
  sharedProfileScreen,
  titlesScreen,
} from "../src/ui/neighbours/profile.ts";
import { PROFILE } from "../src/ui/neighbours/visit.ts";
import { hidden, hiddenNumber, text, user } from "../src/ui/options.ts";

export default defineCommand({
  name: "perfil",
  options: { jogador: user },
  shortcut: { ...PROFILE, order: 73, shown: (game) => isReadyFor(game, "profile") },
  async run(call, { jogador }) {
    if (!jogador || jogador === call.player.userId) return call.play(ownProfileScreen);
    const session = await call.peek();
    requireOn(session, "neighbours");
    return neighbourProfileScreen(session, requireNeighbour(await call.peek(jogador)));
  },
});

export const show = defineAction({
  name: "perfil-mostrar",
  play(game) {
    requireOn(game, "neighbours");
    countSharing(game, "profile");
    return sharedProfileScreen(game);
  },
});

export const titles = defineAction({
  name: "titulos",
  options: { titulo: hidden(text), pagina: hiddenNumber },
  play(game, { titulo, pagina }) {
    awardAchievements(game);
    if (titulo === undefined) return titlesScreen(game, pagina);
    chooseTitle(game, titulo);
    return ownProfileScreen(game);
  },
});

export const guestbook = defineAction({
  name: "recados",
  needsSave: true,
  async run(call) {
    const calls = guestbookOf(requireGame(await call.peek()));
    const callers = await Promise.all(calls.map(({ userId }) => call.peek(userId)));
    return call.play((game) => {
      openGuestbook(game, callers);
      return guestbookScreen(game, callers);
    });
  },
});
