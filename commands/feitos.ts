// A player's feats, showing one to the channel, and applause.

import { passOnApplause } from "../src/play/feats.ts";
import { applaudPost, cardOfEnding, featNumbered, shareFeat } from "../src/services/feats/feats.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { requireOn } from "../src/services/kernel/switches.ts";
import { requireEpilogue } from "../src/services/valley/epilogue.ts";
import { requireFinished } from "../src/services/valley/quests.ts";
import type { Call } from "../src/ui/call.ts";
import { defineAction } from "../src/ui/command.ts";
import { FEATS, featScreen, featsScreen } from "../src/ui/feats/own.ts";
import { applaudedScreen, sharedFeatScreen } from "../src/ui/feats/post.ts";
import { hiddenNumber, inWorld, required, text } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";
import { QUESTS } from "../src/ui/village/quests.ts";

export const list = defineAction({
  name: "feitos",
  options: { feito: hiddenNumber, pagina: hiddenNumber },
  play(game, { feito, pagina }) {
    requireOn(game, "feats");
    const card = feito === undefined ? undefined : featNumbered(game.save, feito);
    return card ? featScreen(game, card) : featsScreen(game, pagina);
  },
});

/** Answers with one of the caller's cards, for the whole channel. `pick` gives its number. */
function shareInChannel(call: Call, pick: (game: Game) => number): Promise<Screen> {
  const key = `share:${call.request.id}`;
  return call.play((game) => sharedFeatScreen(game, shareFeat(game, pick(game), key, call.language), key));
}

export const share = defineAction({
  name: "feito-mostrar",
  options: { feito: required(hiddenNumber) },
  needsSave: true,
  back: FEATS,
  run: (call, { feito }) => shareInChannel(call, () => feito),
});

export const shareStory = defineAction({
  name: "missao-mostrar",
  options: { missao: required(inWorld("quests")) },
  needsSave: true,
  back: QUESTS,
  run: (call, { missao }) =>
    shareInChannel(call, (game) => {
      requireFinished(game, missao);
      return cardOfEnding(game, "story");
    }),
});

export const shareValley = defineAction({
  name: "vale-mostrar",
  needsSave: true,
  run: (call) =>
    shareInChannel(call, (game) => {
      requireEpilogue(game);
      return cardOfEnding(game, "valley");
    }),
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
      applaudPost(mine, key, isAgain, message?.posts);
      return mine;
    });
    return applaudedScreen(session, await passOnApplause({ play, guildId: player.guildId, key }), isAgain);
  },
});
