import { phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import { defineAction, defineCommand } from "../src/discord/command.ts";
import { carried, hidden, inWorld, keyword } from "../src/discord/options.ts";
import type { Screen } from "../src/discord/screen.ts";
import { againButton, button } from "../src/discord/screens/buttons.ts";
import { fightScreen, monsterPicker, monsterSuggestions } from "../src/discord/screens/combat.ts";
import { descendButton } from "../src/discord/screens/finds.ts";
import { panelScreen } from "../src/discord/screens/panel.ts";
import { resultScreen } from "../src/discord/screens/result.ts";
import { defend, descend, engage, flee, monstersLeft, strike } from "../src/services/farm/combat.ts";
import { combatTurn, fightOf } from "../src/services/farm/fight.ts";
import { requireAt, requirePlace } from "../src/services/farm/travel.ts";
import { placesOfKind } from "../src/services/farm/whereabouts.ts";
import type { Game } from "../src/services/game.ts";
import { refuse, requireCurrent } from "../src/services/refusal.ts";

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
    rodada: carried,
    pagina: carried,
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
