import { requireArrived } from "../src/services/kernel/arrivals.ts";
import { readEpilogue } from "../src/services/valley/epilogue.ts";
import { defineAction } from "../src/ui/command.ts";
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
  play: (game, { pagina = 0 }) => epilogueScreen(game, readEpilogue(game, pagina), pagina),
});
