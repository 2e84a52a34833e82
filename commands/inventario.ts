import { inventoryScreen } from "../src/ui/bag/inventory.ts";
import { defineCommand } from "../src/ui/command.ts";
import { hiddenNumber } from "../src/ui/options.ts";

export default defineCommand({
  name: "inventario",
  options: { pagina: hiddenNumber },
  play: (game, { pagina }) => inventoryScreen(game, pagina),
});
