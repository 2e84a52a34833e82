import { spriteOf } from "../../content/sprites.ts";
import { heldItem } from "../../content/world.ts";
import type { Grove } from "../../pictures/scene.ts";
import { benches } from "../../services/farm/greenhouse.ts";
import { bearsOn, plantedTrees } from "../../services/farm/orchard.ts";
import type { Game } from "../../services/kernel/game.ts";

/** What pictures show of the orchard and the greenhouse. */
export function groveOf(game: Game): Grove {
  const { day } = game.save;
  return {
    trees: plantedTrees(game).map((planted) => ({
      form: planted.tree.form,
      grown: day >= planted.grownDay,
      fruit: bearsOn(planted, day) ? spriteOf(heldItem(game.world, planted.tree.fruit)) : undefined,
    })),
    benches: benches(game).map(({ crop, harvestDay }) => (crop && harvestDay !== undefined ? spriteOf(crop) : null)),
  };
}
