import { phrase } from "../src/content/phrase.ts";
import { defineCommand } from "../src/discord/command.ts";
import { PANEL, sleepButton } from "../src/discord/screens/buttons.ts";
import { statusLines } from "../src/discord/screens/status.ts";
import { pause } from "../src/services/farm/clock.ts";

export default defineCommand({
  name: "pausar",
  play(game) {
    pause(game);
    return { lines: [phrase("status.paused"), "", ...statusLines(game)], rows: [[PANEL, sleepButton(game)]] };
  },
});
