import { defineCommand } from "../src/ui/command.ts";
import { hiddenNumber } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";

export default defineCommand({
  name: "status",
  options: { pagina: hiddenNumber },
  play: (game, { pagina }) => panelScreen(game, { menuPage: pagina }),
});
