// The angler's notebook, and the duel with a big fish.

import { standings } from "../src/play/queries/boards.ts";
import { ANGLER_MOVES } from "../src/content/schema/fishing.ts";
import { duelOf, playFish } from "../src/services/fishing/duel.ts";
import { boardOfFish } from "../src/services/fishing/weights.ts";
import { type Game, requireGame } from "../src/services/kernel/game.ts";
import { refuse } from "../src/services/kernel/refusal.ts";
import { pointsIn } from "../src/services/kernel/skills.ts";
import { isInServer } from "../src/services/together/company.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { duelScreen, roundScreen } from "../src/ui/fishing/duel.ts";
import { fishPage, NOTEBOOK, notebookEntries, notebookScreen } from "../src/ui/fishing/notebook.ts";
import { hiddenNumber, inWorld, keyword } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";
import type { Screen } from "../src/ui/screen.ts";

export const notebook = defineCommand({
  name: "peixes",
  options: { peixe: inWorld((world) => world.items, notebookEntries), pagina: hiddenNumber },
  shortcut: { ...NOTEBOOK, order: 52, shown: (game) => pointsIn(game, "pesca") > 0 },
  needsSave: true,
  back: NOTEBOOK,
  async run({ bot, player }, { peixe, pagina }) {
    const game = requireGame(await bot.play.peek(player));
    if (!peixe) return notebookScreen(game, pagina);
    if (peixe.kind !== "fish") refuse("notFoundThatWay", { item: peixe, skill: "pesca" });
    return fishPage(game, peixe, isInServer(game) ? await standings(bot.play, player, boardOfFish(peixe)) : undefined);
  },
});

function duelOrPanel(game: Game): Screen {
  const duel = duelOf(game);
  return duel ? duelScreen(game, duel) : panelScreen(game);
}

export const duel = defineAction({
  name: "fisgada",
  options: { lance: keyword(ANGLER_MOVES, (id) => `fishing.move.${id}`), passo: hiddenNumber },
  present: duelOrPanel,
  play(game, { lance, passo }) {
    if (lance) return roundScreen(game, playFish(game, lance.id, passo));
    return duelScreen(game, duelOf(game) ?? refuse("stale"));
  },
});
