import { phrase } from "../src/content/phrase.ts";
import { FIRST_HOUR_TO_WAIT_FOR, LAST_HOUR_TO_WAIT_FOR } from "../src/services/kernel/clock.ts";
import { hoursToWaitFor, waitUntil } from "../src/services/kernel/waiting.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { hidden, integer, inWorld } from "../src/ui/options.ts";
import { waitedScreen, waitPicker } from "../src/ui/panel/waiting.ts";

export default defineCommand({
  name: "esperar",
  options: {
    hora: integer(FIRST_HOUR_TO_WAIT_FOR, LAST_HOUR_TO_WAIT_FOR),
    item: hidden(inWorld("items")),
  },
  shortcut: {
    emoji: "⏳",
    label: phrase("waiting.title"),
    action: action("esperar"),
    order: 45,
    shown: (game) => hoursToWaitFor(game).length > 0,
  },
  play(game, { hora, item }) {
    if (hora === undefined) return waitPicker(game);
    waitUntil(game, hora);
    return waitedScreen(game, item);
  },
});
