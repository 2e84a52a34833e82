// A player's feats, and what onlookers can do with one.

import { passOnApplause } from "../src/play/feats.ts";
import { advanceSetup } from "../src/services/account/setup.ts";
import { applaudPost, featNumbered } from "../src/services/feats/feats.ts";
import { activeGame } from "../src/services/kernel/game.ts";
import { requireOn } from "../src/services/kernel/switches.ts";
import { requireNeighbour } from "../src/services/together/company.ts";
import { setupScreen, welcomeScreen } from "../src/ui/account/start.ts";
import { defineAction } from "../src/ui/command.ts";
import { FEATS, featScreen, featsScreen } from "../src/ui/feats/own.ts";
import { applaudedScreen, shareInChannel } from "../src/ui/feats/post.ts";
import { hiddenNumber, required, text, user } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";
import { visitScreen } from "../src/ui/together/visit.ts";

export const list = defineAction({
  name: "feitos",
  options: { feito: hiddenNumber, pagina: hiddenNumber },
  play(game, { feito, pagina }) {
    requireOn(game, "feats");
    const card = feito === undefined ? undefined : featNumbered(game.save, feito);
    return card ? featScreen(game, card) : featsScreen(game, pagina);
  },
});

export const share = defineAction({
  name: "feito-mostrar",
  options: { feito: required(hiddenNumber) },
  needsSave: true,
  back: FEATS,
  run: (call, { feito }) => shareInChannel(call, () => feito),
});

export const applaud = defineAction({
  name: "aplaudir",
  forAnybody: true,
  options: { post: required(text) },
  async run(call, { post: key }) {
    const { player } = call;
    const { play } = call.bot;
    const [message, isAgain] = await Promise.all([
      play.posts.read(player.guildId, key),
      play.posts.hasAnswered(player, key),
    ]);
    const session = await call.transact((mine) => {
      if (!isAgain) applaudPost(mine, key, message?.posts);
      return mine;
    });
    return applaudedScreen(session, await passOnApplause({ play, guildId: player.guildId, key }), isAgain);
  },
});

export const dropBy = defineAction({
  name: "passar",
  forAnybody: true,
  options: { jogador: required(user) },
  async run(call, { jogador }) {
    const { play } = call.bot;
    return visitScreen(await play.peek(call.player), requireNeighbour(await play.peek(call.keyOf(jogador))), false);
  },
});

export const join = defineAction({
  name: "participar",
  forAnybody: true,
  run: (call) =>
    call.transact((session) => {
      const game = activeGame(session);
      if (game) return panelScreen(game);
      const setup = advanceSetup(session, { name: undefined, world: undefined, region: undefined });
      return "save" in setup ? welcomeScreen(setup) : setupScreen(session, setup, call.request.displayName);
    }),
});
