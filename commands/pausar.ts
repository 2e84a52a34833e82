import { phrase } from "../src/content/phrase.ts";
import { pause } from "../src/services/kernel/clock.ts";
import { defineCommand } from "../src/ui/command.ts";
import { PANEL, sleepButton } from "../src/ui/common/buttons.ts";
import { statusLines } from "../src/ui/common/status.ts";

export default defineCommand({
  name: "pausar",
  play(game) {
    pause(game);
    return { lines: [phrase("status.paused"), "", ...statusLines(game)], rows: [[PANEL, sleepButton(game)]] };
  },
});
