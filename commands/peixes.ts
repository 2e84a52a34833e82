// The angler's notebook, and the duel with a big fish.

import { ANGLER_MOVES } from "../src/content/schema/fishing.ts";
import type { Item } from "../src/content/world.ts";
import { type Standings, standings } from "../src/play/queries/boards.ts";
import { duelOf, playFish, requireDuel } from "../src/services/fishing/duel.ts";
import { boardOfFish, requireFish } from "../src/services/fishing/weights.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { pointsIn } from "../src/services/kernel/skills.ts";
import { isInServer } from "../src/services/together/company.ts";
import type { Call } from "../src/ui/call.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { NOTEBOOK } from "../src/ui/common/buttons.ts";
import { duelRoundScreen, duelScreen } from "../src/ui/fishing/duel.ts";
import { fishPage, notebookEntries, notebookScreen } from "../src/ui/fishing/notebook.ts";
import { hiddenNumber, inWorld, keyword } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";
import type { Screen } from "../src/ui/screen.ts";

async function recordsOf({ bot, player }: Call, game: Game, fish: Item): Promise<Standings | undefined> {
  return isInServer(game) ? standings(bot.play, player, boardOfFish(fish)) : undefined;
}

export const notebook = defineCommand({
  name: "peixes",
  options: { peixe: inWorld("items", notebookEntries), pagina: hiddenNumber },
  shortcut: { ...NOTEBOOK, order: 52, shown: (game) => pointsIn(game, "pesca") > 0 },
  needsSave: true,
  back: NOTEBOOK,
  async run(call, { peixe, pagina }) {
    const game = await call.play((draft) => draft);
    if (!peixe) return notebookScreen(game, pagina);
    requireFish(peixe);
    return fishPage(game, peixe, await recordsOf(call, game, peixe));
  },
});

function duelOrPanel(game: Game): Screen {
  const duel = duelOf(game);
  return duel ? duelScreen(game, duel) : panelScreen(game);
}

export const duel = defineAction({
  name: "fisgada",
  options: { lance: keyword(ANGLER_MOVES, (id) => `fishing.move.${id}`), passo: hiddenNumber },
  whenStale: duelOrPanel,
  needsSave: true,
  async run(call, { lance, passo }) {
    if (!lance) return call.play((game) => duelScreen(game, requireDuel(game)));
    const { game, round } = await call.play((draft) => ({ game: draft, round: playFish(draft, lance.id, passo) }));
    const records = round.landed === undefined ? undefined : await recordsOf(call, game, round.duel.fish);
    return duelRoundScreen(game, round, records);
  },
});
