import { plantTree } from "../src/services/farm/orchard.ts";
import { requireArrived } from "../src/services/kernel/arrivals.ts";
import { defineAction } from "../src/ui/command.ts";
import { ORCHARD, orchardScreen, treeScreen } from "../src/ui/farm/orchard.ts";
import { hiddenNumber, inWorld, required } from "../src/ui/options.ts";

const tree = inWorld("trees");

export default defineAction({
  name: "pomar",
  options: { arvore: tree, pagina: hiddenNumber },
  play(game, { arvore, pagina }) {
    requireArrived(game, "orchard");
    return arvore ? treeScreen(game, arvore) : orchardScreen(game, pagina);
  },
});

export const plant = defineAction({
  name: "pomar-plantar",
  options: { arvore: required(tree) },
  back: ORCHARD,
  play(game, { arvore }) {
    plantTree(game, arvore);
    return orchardScreen(game);
  },
});
