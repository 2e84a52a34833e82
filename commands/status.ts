import { defineCommand } from "../src/discord/command.ts";
import { panelScreen } from "../src/discord/screens/panel.ts";

export default defineCommand({ name: "status", play: (game) => panelScreen(game) });
