import { requireCurrent } from "../src/services/kernel/refusal.ts";
import { sleepUntilHarvest } from "../src/services/night/long-sleep.ts";
import { goOnRegardless, isIdleDay, sleep } from "../src/services/night/sleep.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { hiddenNumber, required } from "../src/ui/options.ts";
import { morningScreen } from "../src/ui/panel/morning.ts";

export default defineCommand({
  name: "dormir",
  guarded: true,
  options: { dia: hiddenNumber },
  whenStale: morningScreen,
  play(game, { dia }) {
    requireCurrent(dia, game.save.day);
    const idleDay = isIdleDay(game);
    sleep(game);
    return morningScreen(game, { idleDay });
  },
});

export const passOut = defineAction({
  name: "desmaiar",
  guarded: true,
  options: { dia: required(hiddenNumber) },
  whenStale: morningScreen,
  play(game, { dia }) {
    requireCurrent(dia, game.save.day);
    goOnRegardless(game);
    return morningScreen(game);
  },
});

export const untilHarvest = defineAction({
  name: "dormir-ate-colher",
  guarded: true,
  options: { dia: required(hiddenNumber) },
  whenStale: morningScreen,
  play(game, { dia }) {
    requireCurrent(dia, game.save.day);
    sleepUntilHarvest(game);
    return morningScreen(game);
  },
});
