import { phrase } from "../src/content/phrase.ts";
import { standings } from "../src/play/queries/boards.ts";
import {
  arcadeTurn,
  boardOfMode,
  hasPlayed,
  startStepped,
  steppedRun,
  takeStep,
  unfinishedRun,
} from "../src/services/arcade/cabinet.ts";
import { MODES } from "../src/services/arcade/simulation.ts";
import { MOVES } from "../src/services/arcade/steps.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { requireCurrent } from "../src/services/kernel/refusal.ts";
import { playSideGame } from "../src/services/side-games.ts";
import { arcadeMenu, highScoresScreen } from "../src/ui/arcade/menu.ts";
import { stepScreen } from "../src/ui/arcade/steps.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { sideGameShortcut } from "../src/ui/common/side-game-shortcut.ts";
import { flag, hidden, hiddenNumber, keyword, required } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";
import type { Screen } from "../src/ui/screen.ts";

function currentScreen(game: Game): Screen {
  const run = steppedRun(game);
  return run ? stepScreen(game, run) : panelScreen(game);
}

export default defineCommand({
  name: "fliperama",
  options: { menu: hidden(flag) },
  needsSave: true,
  shortcut: sideGameShortcut("fliperama", { emoji: "🕹️", label: phrase("arcade.shortcut"), order: 74, hasPlayed }),
  run: (call, { menu }) =>
    call.play((game) => {
      playSideGame(game, "fliperama");
      const run = unfinishedRun(game);
      return run && !menu ? stepScreen(game, run) : arcadeMenu(game, call.bot.arcade?.linkFor(game, call.language));
    }),
});

export const start = defineAction({
  name: "fliperama-nova",
  options: { vez: hiddenNumber },
  whenStale: currentScreen,
  play(game, { vez }) {
    requireCurrent(vez, arcadeTurn(game));
    return stepScreen(game, startStepped(game));
  },
});

export const step = defineAction({
  name: "fliperama-passo",
  options: { lance: required(keyword(MOVES, (move) => `arcade.move.${move}`)), vez: hiddenNumber },
  whenStale: currentScreen,
  play(game, { lance, vez }) {
    requireCurrent(vez, arcadeTurn(game));
    const { run, happenings } = takeStep(game, lance.id);
    return stepScreen(game, run, happenings);
  },
});

export const highScores = defineAction({
  name: "fliperama-recordes",
  needsSave: true,
  async run(call) {
    const { bot, player } = call;
    await call.play((game) => playSideGame(game, "fliperama"));
    const tables = MODES.map(async (mode) => ({ mode, table: await standings(bot.play, player, boardOfMode(mode)) }));
    return highScoresScreen(await Promise.all(tables));
  },
});
