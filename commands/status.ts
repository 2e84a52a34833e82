import { defineCommand } from "../src/ui/command.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";

export default defineCommand({ name: "status", play: (game) => panelScreen(game) });
