import { phrase } from "../src/content/phrase.ts";
import { defend, descend, engage, flee, monstersLeft, strike } from "../src/services/cave/combat.ts";
import { combatTurn, fightOf } from "../src/services/kernel/fight.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { refuse, requireCurrent } from "../src/services/kernel/refusal.ts";
import { requireAt, requirePlace } from "../src/services/kernel/travel.ts";
import { placesOfKind } from "../src/services/kernel/whereabouts.ts";
import { action } from "../src/ui/action.ts";
import { fightScreen, monsterPicker, monsterSuggestions } from "../src/ui/cave/combat.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { againButton, button } from "../src/ui/common/buttons.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { descendButton } from "../src/ui/finds/finds.ts";
import { hidden, hiddenNumber, inWorld, keyword } from "../src/ui/options.ts";
import { panelScreen } from "../src/ui/panel/panel.ts";
import type { Screen } from "../src/ui/screen.ts";

const MOVES = { golpear: strike, defender: defend, fugir: flee };

function playRound(game: Game, move: keyof typeof MOVES): Screen {
  const { monster, cave } = fightOf(game) ?? refuse("noFight");
  MOVES[move](game);
  const fight = fightOf(game);
  if (fight) return fightScreen(game, fight, { opening: false });
  return resultScreen(game, [
    monstersLeft(game, cave, monster) > 0 && againButton(action("combater", { monstro: monster })),
    descendButton(game, cave),
    button("⚔️", phrase("combat.another"), action("combater")),
    button("⛏️", phrase("button.mine"), action("minerar")),
  ]);
}

export default defineCommand({
  name: "combater",
  options: {
    monstro: inWorld(
      (world) => world.monsters,
      (game) => monsterSuggestions(game, ...placesOfKind(game, "cave")),
    ),
    acao: keyword(["golpear", "defender", "fugir"], (move) => `combat.move.${move}`),
    onde: hidden(inWorld((world) => world.places)),
    rodada: hiddenNumber,
    pagina: hiddenNumber,
  },
  present(game) {
    const fight = fightOf(game);
    return fight ? fightScreen(game, fight, { opening: false }) : panelScreen(game);
  },
  play(game, { monstro, acao, onde, rodada, pagina }) {
    requireCurrent(rodada, combatTurn(game));
    if (onde) requireAt(game, onde);
    if (monstro) engage(game, monstro);
    if (acao) return playRound(game, acao.id);
    const fight = fightOf(game);
    return fight
      ? fightScreen(game, fight, { opening: true })
      : monsterPicker(game, requirePlace(game, "cave"), pagina);
  },
});

export const goDown = defineAction({
  name: "descer",
  play(game) {
    descend(game);
    return panelScreen(game);
  },
});
