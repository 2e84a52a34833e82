import { defineAction, defineCommand } from "../src/discord/command.ts";
import { carried, required } from "../src/discord/options.ts";
import { morningScreen } from "../src/discord/screens/morning.ts";
import { DAWN } from "../src/services/farm/clock.ts";
import { goOnRegardless, sleep } from "../src/services/farm/sleep.ts";
import { requireCurrent } from "../src/services/refusal.ts";

export default defineCommand({
  name: "dormir",
  options: { dia: carried },
  present: morningScreen,
  play(game, { dia }) {
    requireCurrent(dia, game.save.day);
    const idleDay = game.save.clockAt === null && game.save.minute === DAWN;
    sleep(game);
    return morningScreen(game, { idleDay });
  },
});

export const passOut = defineAction({
  name: "desmaiar",
  options: { dia: required(carried) },
  present: morningScreen,
  play(game, { dia }) {
    requireCurrent(dia, game.save.day);
    goOnRegardless(game);
    return morningScreen(game);
  },
});
