import { cardOfEnding } from "../src/services/feats/feats.ts";
import { requireArrived } from "../src/services/kernel/arrivals.ts";
import { readEpilogue, requireEpilogue } from "../src/services/valley/epilogue.ts";
import { defineAction } from "../src/ui/command.ts";
import { shareInChannel } from "../src/ui/feats/post.ts";
import { hiddenNumber } from "../src/ui/options.ts";
import { completionScreen, epilogueScreen, strandScreen } from "../src/ui/village/completion.ts";

export default defineAction({
  name: "vale",
  options: { parte: hiddenNumber, pagina: hiddenNumber },
  play(game, { parte, pagina }) {
    requireArrived(game, "completion");
    return parte === undefined ? completionScreen(game) : strandScreen(game, parte, pagina);
  },
});

export const ending = defineAction({
  name: "vale-final",
  options: { pagina: hiddenNumber },
  play(game, { pagina = 0 }) {
    readEpilogue(game, pagina);
    return epilogueScreen(game, requireEpilogue(game), pagina);
  },
});

export const share = defineAction({
  name: "vale-mostrar",
  needsSave: true,
  run: (call) =>
    shareInChannel(call, (game) => {
      requireEpilogue(game);
      return cardOfEnding(game, "valley");
    }),
});
