import { firstOfEach } from "../../content/first-of-each.ts";
import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import type { Stance } from "../../content/schema/cave.ts";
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
import { defenceOf } from "../../services/cave/guards.ts";
import { knowsPattern, stanceOf } from "../../services/cave/stances.ts";
import { isTired, MAX_ENERGY } from "../../services/kernel/energy.ts";
import { combatTurn, type Fight, fightOf } from "../../services/kernel/fight.ts";
import type { Game } from "../../services/kernel/game.ts";
import { toolAsUpgraded } from "../../services/kernel/perks.ts";
import { isLastChance } from "../../services/kernel/turn.ts";
import { placesOfKind } from "../../services/kernel/whereabouts.ts";
import { action } from "../action.ts";
import { againButton, button, EAT, homeRow, lastChanceButtons, MINE } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { fightPicture } from "../common/scenes.ts";
import { bar, statusLines } from "../common/status.ts";
import { surpriseOffers } from "../common/surprises.ts";
import { depthLine, descendButton, elsewhereButtons } from "../finds/finds.ts";
import type { Suggestion } from "../options.ts";
import type { Button, Screen } from "../screen.ts";
import { DEPTH_RECORD } from "./depth-record.ts";

const STANCE_EMOJI: Readonly<Record<Stance, string>> = { attack: "👊", heavy: "💢", guard: "🧱", open: "💫" };

/** Each monster once, in the first of these caves that has it. */
export function monsterSuggestions(game: Game, ...caves: Place[]): Suggestion[] {
  const fights = caves.flatMap((cave) => monstersIn(game, cave).map((monster) => freshFight(monster, cave)));
  return firstOfEach(fights, (fight) => fight.monsterId).map((fight) => ({
    entry: fight.monster,
    note: phrase("combat.note", {
      left: monstersLeft(game, fight.cave, fight.monster),
      odds: strikeOdds(game, fight),
      damage: damageOf(game, fight),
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
    buttons: [
      descendButton(game, cave),
      MINE,
      ...elsewhereButtons("combater", placesOfKind(game, "cave").slice(1)),
      DEPTH_RECORD,
    ],
  });
}

/** The pattern of a monster that the player has learnt, with this round in brackets. */
function habitsLine({ monster, step }: Fight): Param {
  const rounds = monster.pattern.map((stance, at) =>
    at === step ? `[${STANCE_EMOJI[stance]}]` : STANCE_EMOJI[stance],
  );
  return md`-# ${phrase("combat.habits", { pattern: joined(" ", rounds) })}`;
}

/** Rounds are repeated actions, so only the screen that opens or resumes a fight has its picture. */
function fightScreen(game: Game, fight: Fight, opening: boolean): Screen {
  const { save } = game;
  const { monster } = fight;
  const stance = stanceOf(fight);
  const move = (emoji: string, acao: "golpear" | "defender" | "fugir", style?: Button["style"]): Button =>
    button(emoji, phrase(`combat.move.${acao}`), action("combater", { acao, rodada: combatTurn(game) }), style);
  const disabled = isLastChance(game);
  const moves = [
    { ...move("⚔️", "golpear", "primary"), disabled },
    { ...move("🛡️", "defender"), disabled },
    move("🏃", "fugir"),
  ];
  const wholeFight =
    knowsPattern(game, monster) &&
    !isTired(save) &&
    button("⏩", phrase("combat.fightOut"), action("lutar-tudo", { rodada: combatTurn(game) }), "success");
  return {
    title: phrase("combat.against", { monster }),
    tone: stance === "heavy" ? "warning" : undefined,
    lines: [
      ...game.events,
      opening && !fight.guarding && md`*${monster.description}*`,
      fight.step !== null && md`**${phrase(`combat.stance.${stance}`, { monster: monster.name })}**`,
      !opening && knowsPattern(game, monster) && habitsLine(fight),
      "",
      md`${bar(fight.energy / fullEnergyOf(monster))} **${fight.energy}** ${monster} · ${phrase("combat.foe", { damage: damageOf(game, fight), defence: defenceOf(game, fight) })}`,
      md`${bar(save.energy / MAX_ENERGY)} **${save.energy}** ${save.name} · ${toolAsUpgraded(game, TOOLS.sword)}`,
      phrase("combat.odds", { odds: strikeOdds(game, fight) }),
      ...statusLines(game),
    ],
    picture: opening && fightPicture(game, fight),
    rows: [moves, disabled ? lastChanceButtons(game) : [wholeFight, EAT], homeRow(game)],
  };
}

/** Undefined if there is no fight. */
export function ongoingFightScreen(game: Game, { opening } = { opening: false }): Screen | undefined {
  const fight = fightOf(game);
  return fight && fightScreen(game, fight, opening);
}

/** After a round of this fight: the next round, or how it ended. */
export function fightRoundScreen(game: Game, { monster, cave }: Fight): Screen {
  const nextRound = ongoingFightScreen(game);
  if (nextRound) return nextRound;
  const again = againButton(action("combater", { monstro: monster }), monstersLeft(game, cave, monster) > 0);
  const nextSteps = [descendButton(game, cave), button("⚔️", phrase("combat.another"), action("combater")), MINE];
  return resultScreen(game, nextSteps, { again, offers: surpriseOffers(game) });
}
