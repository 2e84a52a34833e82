import { clearBench, requireBench, sowBench } from "../src/services/farm/greenhouse.ts";
import { defineAction } from "../src/ui/command.ts";
import { benchScreen, GREENHOUSE, greenhouseScreen } from "../src/ui/farm/greenhouse.ts";
import { hiddenNumber, inWorld, required } from "../src/ui/options.ts";

export default defineAction({ name: "estufa", play: (game) => greenhouseScreen(game) });

export const bench = defineAction({
  name: "estufa-bancada",
  options: { bancada: required(hiddenNumber), cultura: inWorld("crops"), pagina: hiddenNumber },
  back: GREENHOUSE,
  whenStale: greenhouseScreen,
  play(game, { bancada, cultura, pagina }) {
    if (!cultura) return benchScreen(game, requireBench(game, bancada), pagina);
    sowBench(game, bancada, cultura);
    return greenhouseScreen(game);
  },
});

export const clear = defineAction({
  name: "estufa-limpar",
  options: { bancada: required(hiddenNumber), dia: required(hiddenNumber) },
  back: GREENHOUSE,
  whenStale: greenhouseScreen,
  play(game, { bancada, dia }) {
    clearBench(game, bancada, dia);
    return benchScreen(game, requireBench(game, bancada));
  },
});
