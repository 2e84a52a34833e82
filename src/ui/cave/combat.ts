import { firstOfEach } from "../../content/first-of-each.ts";
import { md, phrase } from "../../content/phrase.ts";
import { TOOLS } from "../../content/vocabulary.ts";
import type { Place } from "../../content/world.ts";
import {
  attackOf,
  damageOf,
  freshFight,
  fullEnergyOf,
  monstersIn,
  monstersLeft,
  strikeOdds,
} from "../../services/cave/combat.ts";
import { MAX_ENERGY } from "../../services/kernel/energy.ts";
import { combatTurn, type Fight, fightOf } from "../../services/kernel/fight.ts";
import type { Game } from "../../services/kernel/game.ts";
import { toolAsUpgraded } from "../../services/kernel/perks.ts";
import { placesOfKind } from "../../services/kernel/whereabouts.ts";
import { action } from "../action.ts";
import { againButton, button, EAT, homeRow, isLastChance, lastChanceButtons, MINE } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { fightPicture } from "../common/scenes.ts";
import { bar, statusLines } from "../common/status.ts";
import { depthLine, descendButton, elsewhereButtons } from "../finds/finds.ts";
import type { Suggestion } from "../options.ts";
import type { Button, Screen } from "../screen.ts";

/** Each monster once, in the first of these caves that has it. */
export function monsterSuggestions(game: Game, ...caves: Place[]): Suggestion[] {
  const lairs = caves.flatMap((cave) => monstersIn(game, cave).map((monster) => ({ monster, cave })));
  return firstOfEach(lairs, ({ monster }) => monster.id).map(({ monster, cave }) => ({
    entry: monster,
    note: phrase("combat.note", {
      left: monstersLeft(game, cave, monster),
      odds: strikeOdds(game, freshFight(monster, cave)),
      damage: damageOf(game, { monster, cave }),
    }),
  }));
}

export function monsterPicker(game: Game, cave: Place, page?: number): Screen {
  return pickerScreen(game, {
    title: phrase("combat.title", { cave }),
    prompt: phrase("combat.prompt"),
    empty: phrase("combat.empty"),
    intro: [
      phrase("combat.armed", { sword: toolAsUpgraded(game, TOOLS.sword), attack: attackOf(game) }),
      depthLine(game, cave),
    ],
    suggestions: monsterSuggestions(game, cave),
    reopen: action("combater"),
    option: "monstro",
    page,
    buttons: [descendButton(game, cave), MINE, ...elsewhereButtons("combater", placesOfKind(game, "cave").slice(1))],
  });
}

/** Rounds are repeated actions, so only the screen that opens or resumes a fight has its picture. */
export function fightScreen(game: Game, fight: Fight, { opening }: { opening: boolean }): Screen {
  const { save } = game;
  const { monster, windingUp } = fight;
  const move = (emoji: string, acao: "golpear" | "defender" | "fugir", style?: Button["style"]): Button =>
    button(emoji, phrase(`combat.move.${acao}`), action("combater", { acao, rodada: combatTurn(game) }), style);
  const disabled = isLastChance(game);
  const moves = [
    { ...move("⚔️", "golpear", windingUp ? "secondary" : "primary"), disabled },
    { ...move("🛡️", "defender", windingUp ? "primary" : "secondary"), disabled },
    move("🏃", "fugir"),
  ];
  return {
    title: phrase("combat.against", { monster }),
    tone: windingUp ? "warning" : undefined,
    lines: [
      ...game.events,
      opening && md`*${monster.description}*`,
      windingUp && md`**${phrase("combat.windingUp", { monster: monster.name })}**`,
      "",
      md`${bar(fight.energy / fullEnergyOf(monster))} **${fight.energy}** ${monster} · ${phrase("combat.foe", { damage: damageOf(game, fight), defence: monster.defence })}`,
      md`${bar(save.energy / MAX_ENERGY)} **${save.energy}** ${save.name} · ${toolAsUpgraded(game, TOOLS.sword)}`,
      phrase("combat.odds", { odds: strikeOdds(game, fight) }),
      ...statusLines(game),
    ],
    picture: opening && fightPicture(game, fight),
    rows: [moves, disabled ? lastChanceButtons(game) : [EAT], homeRow(game)],
  };
}

export function ongoingFightScreen(game: Game): Screen | undefined {
  const fight = fightOf(game);
  return fight && fightScreen(game, fight, { opening: false });
}

/** After a round of this fight: the next round, or how it ended. */
export function roundScreen(game: Game, { monster, cave }: Fight): Screen {
  const again = againButton(action("combater", { monstro: monster }), monstersLeft(game, cave, monster) > 0);
  const nextSteps = [descendButton(game, cave), button("⚔️", phrase("combat.another"), action("combater")), MINE];
  return ongoingFightScreen(game) ?? resultScreen(game, nextSteps, { again });
}
