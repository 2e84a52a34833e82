// The screens of a vein and of an encounter.
import { md, type Param, phrase } from "../../content/phrase.ts";
import type { ChoiceResult } from "../../content/schema/cave.ts";
import { type Encounter, heldItem } from "../../content/world.ts";
import { encounters } from "../../services/cave/encounters.ts";
import { geodesHeld } from "../../services/cave/geodes.ts";
import { type Vein, veinSurprise } from "../../services/cave/veins.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stacks } from "../../services/kernel/inventory.ts";
import { siteOf } from "../../services/kernel/whereabouts.ts";
import { walking } from "../action.ts";
import { button, FIGHT, homeRow, MINE } from "../common/buttons.ts";
import { resultScreen } from "../common/result.ts";
import { dotted, statusFooter } from "../common/status.ts";
import { surpriseOffers } from "../common/surprises.ts";
import { descendButton } from "../finds/finds.ts";
import { type Button, compact, type Screen } from "../screen.ts";
import { GEODES } from "./geodes.ts";

function digButton(game: Game, isPossible: boolean): Button {
  const dig = walking("veio-cavar", { passo: veinSurprise.step(game) });
  return { ...button("⛏️", phrase("vein.dig"), dig, "primary"), disabled: !isPossible };
}

export function veinScreen(game: Game, { ore, pile, next }: Vein): Screen {
  const passo = veinSurprise.step(game);
  const keep = button("🎒", phrase("vein.keep"), walking("veio-guardar", { passo }), "success");
  return {
    title: phrase("vein.title", { ore: heldItem(game.world, ore).name }),
    lines: [
      ...game.events,
      phrase("vein.pile", { pile: stacks(game, pile) }),
      next ? phrase("vein.next", { items: stacks(game, next.items) }) : phrase("vein.ended"),
      next && phrase("vein.risk", { risk: next.risk }),
      ...statusFooter(game),
    ],
    rows: [[digButton(game, Boolean(next)), keep], homeRow(game)],
  };
}

function stakes(game: Game, { items, energy, explores }: ChoiceResult): Param {
  const parts = compact([
    ...stacks(game, items),
    energy !== 0 && phrase(energy > 0 ? "encounter.gain" : "encounter.loss", { energy: Math.abs(energy) }),
    explores > 0 && phrase("encounter.shortcut"),
  ]);
  return parts.length > 0 ? dotted(...parts) : phrase("encounter.nothing");
}

/** Each choice says what it may bring and cost, so that no penalty is a surprise. */
export function encounterScreen(game: Game, encounter: Encounter): Screen {
  const passo = encounters.step(game);
  const lines = encounter.choices.map(({ label, odds, won, lost }) => {
    const otherwise = lost ? stakes(game, lost) : phrase("encounter.nothing");
    const gamble = phrase("encounter.gamble", { odds, won: stakes(game, won), lost: otherwise });
    return md`**${label}**\n-# ${odds < 100 ? gamble : stakes(game, won)}`;
  });
  const answers = encounter.choices.map(({ label }, escolha) =>
    button(undefined, label, walking("encontro-escolher", { passo, escolha }), "primary"),
  );
  return {
    title: encounter,
    lines: [md`*${encounter.description}*`, "", ...lines, ...statusFooter(game)],
    rows: [answers, homeRow(game)],
  };
}

/** Once a vein or an encounter is over. */
export function backToWorkScreen(game: Game, { wasDigging } = { wasDigging: false }): Screen {
  const nextSteps = [MINE, FIGHT, descendButton(game, siteOf(game)), geodesHeld(game).length > 0 && GEODES];
  const offers = surpriseOffers(game);
  return resultScreen(game, nextSteps, wasDigging ? { offers, again: digButton(game, false) } : { offers });
}
