import { doChores } from "../src/services/farm/chores.ts";
import { defineAction } from "../src/ui/command.ts";
import { tendedScreen } from "../src/ui/farm/care.ts";
import { hiddenNumber, required } from "../src/ui/options.ts";

export default defineAction({
  name: "tarefas",
  options: { ouro: required(hiddenNumber) },
  play(game, { ouro }) {
    doChores(game, ouro);
    return tendedScreen(game);
  },
});
