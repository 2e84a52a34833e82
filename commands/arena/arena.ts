// The command, and the pages that are only read.
import { phrase } from "../../src/content/phrase.ts";
import { standings } from "../../src/play/queries/boards.ts";
import { resume, teach } from "../../src/services/arena/encounters.ts";
import { setMuted } from "../../src/services/arena/journeys.ts";
import { ARENA_BOARDS } from "../../src/services/arena/results.ts";
import { arenaTurn } from "../../src/services/arena/state.ts";
import { playSideGame } from "../../src/services/side-games.ts";
import { arenaScreen, IN_ARENA } from "../../src/ui/arena/current.ts";
import { arenaMenuScreen, rankingScreen, resultsScreen } from "../../src/ui/arena/menu.ts";
import { PAGES } from "../../src/ui/arena/pieces.ts";
import { introScreen, optionsScreen, startScreen } from "../../src/ui/arena/start.ts";
import { defineAction, defineCommand } from "../../src/ui/command.ts";
import { sideGameShortcut } from "../../src/ui/common/side-game-shortcut.ts";
import { flag, keyword, required } from "../../src/ui/options.ts";

const SCREENS = {
  startScreen,
  intro: introScreen,
  options: optionsScreen,
  menu: arenaMenuScreen,
  results: resultsScreen,
};

export default defineCommand({
  name: "arena",
  shortcut: sideGameShortcut("arena", {
    emoji: "🏟️",
    label: phrase("arena.shortcut"),
    order: 72,
    hasPlayed: (game) => arenaTurn(game) > 0,
  }),
  play(game) {
    resume(game);
    return arenaScreen(game);
  },
});

export const show = defineAction({
  name: "arena-tela",
  options: { tela: required(keyword(PAGES, (id) => `arena.button.${id}`)) },
  play(game, { tela }) {
    playSideGame(game, "arena");
    return SCREENS[tela.id](game);
  },
});

export const study = defineAction({
  ...IN_ARENA,
  name: "arena-dica",
  play(game) {
    playSideGame(game, "arena");
    teach(game);
    return arenaMenuScreen(game);
  },
});

export const sound = defineAction({
  name: "arena-som",
  options: { mudo: required(flag) },
  play(game, { mudo }) {
    playSideGame(game, "arena");
    setMuted(game, mudo);
    return optionsScreen(game);
  },
});

export const ranking = defineAction({
  name: "arena-ranking",
  options: { vitorias: flag },
  needsSave: true,
  async run(call, { vitorias }) {
    await call.play((game) => playSideGame(game, "arena"));
    const board = vitorias ? "wins" : "right";
    return rankingScreen(board, await standings(call.bot.play, call.player, ARENA_BOARDS[board]));
  },
});
