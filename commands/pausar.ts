import { pause } from "../src/services/kernel/clock.ts";
import { defineCommand } from "../src/ui/command.ts";
import { pausedScreen } from "../src/ui/panel/paused.ts";

export default defineCommand({
  name: "pausar",
  play(game) {
    pause(game);
    return pausedScreen(game);
  },
});
