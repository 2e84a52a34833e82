import { defend, descend, engage, flee, requireFight, strike } from "../src/services/cave/combat.ts";
import { fightOut } from "../src/services/cave/fight-out.ts";
import { combatTurn } from "../src/services/kernel/fight.ts";
import { requireCurrent } from "../src/services/kernel/refusal.ts";
import { requireAt, requirePlace } from "../src/services/kernel/travel.ts";
import { placesOfKind } from "../src/services/kernel/whereabouts.ts";
import { fightRoundScreen, monsterPicker, monsterSuggestions, ongoingFightScreen } from "../src/ui/cave/combat.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { FIGHT } from "../src/ui/common/buttons.ts";
import { hidden, hiddenNumber, inWorld, keyword } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";

const MOVES = { golpear: strike, defender: defend, fugir: flee };

export default defineCommand({
  name: "combater",
  options: {
    monstro: inWorld("monsters", (game) => monsterSuggestions(game, ...placesOfKind(game, "cave"))),
    acao: keyword(["golpear", "defender", "fugir"], (move) => `combat.move.${move}`),
    onde: hidden(inWorld("places")),
    rodada: hiddenNumber,
    pagina: hiddenNumber,
  },
  shortcut: { ...FIGHT, order: 5 },
  whenStale: (game) => ongoingFightScreen(game) ?? panelScreen(game),
  play(game, { monstro, acao, onde, rodada, pagina }) {
    requireCurrent(rodada, combatTurn(game));
    if (onde) requireAt(game, onde);
    if (monstro) engage(game, monstro);
    if (acao) {
      const before = requireFight(game);
      MOVES[acao.id](game);
      return fightRoundScreen(game, before);
    }
    return ongoingFightScreen(game, { opening: true }) ?? monsterPicker(game, requirePlace(game, "cave"), pagina);
  },
});

export const wholeFight = defineAction({
  name: "lutar-tudo",
  options: { rodada: hiddenNumber },
  whenStale: (game) => ongoingFightScreen(game) ?? panelScreen(game),
  play(game, { rodada }) {
    requireCurrent(rodada, combatTurn(game));
    const before = requireFight(game);
    fightOut(game);
    return fightRoundScreen(game, before);
  },
});

export const goDown = defineAction({
  name: "descer",
  play(game) {
    descend(game);
    return ongoingFightScreen(game, { opening: true }) ?? panelScreen(game);
  },
});
