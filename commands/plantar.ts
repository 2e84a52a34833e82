import { cropFor, plantUnlessLate } from "../src/services/farm/planting.ts";
import { replant } from "../src/services/farm/replanting.ts";
import { requireFarm } from "../src/services/kernel/travel.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { PLANT } from "../src/ui/common/buttons.ts";
import { tendedScreen } from "../src/ui/farm/care.ts";
import { latePlantingScreen, plantedScreen, seedPicker, seedSuggestions } from "../src/ui/farm/planting.ts";
import { hiddenNumber, inWorld, quantity, required } from "../src/ui/options.ts";

export default defineCommand({
  name: "plantar",
  shortcut: { ...PLANT, order: 2 },
  options: {
    semente: inWorld("items", seedSuggestions),
    vezes: quantity,
    dia: hiddenNumber,
    pagina: hiddenNumber,
  },
  play(game, { semente, vezes, dia, pagina }) {
    if (!semente) {
      if (game.trigger.mayWalk) requireFarm(game);
      return seedPicker(game, pagina);
    }
    const crop = cropFor(game, semente);
    const isPlanted = plantUnlessLate(game, crop, vezes ?? 1, dia);
    return isPlanted ? plantedScreen(game, crop) : latePlantingScreen(game, crop, vezes);
  },
});

export const replanting = defineAction({
  name: "replantar",
  options: { ouro: required(hiddenNumber) },
  play(game, { ouro }) {
    replant(game, ouro);
    return tendedScreen(game);
  },
});
