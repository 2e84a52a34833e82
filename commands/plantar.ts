import { phrase } from "../src/content/phrase.ts";
import { type Crop, seedIdOf } from "../src/content/world.ts";
import { freePlots, lastDayToPlant, plotCount } from "../src/services/farm/field.ts";
import {
  cropFor,
  cropsInHand,
  isInSeason,
  plant,
  requirePlantable,
  ripensInTime,
  seedsOf,
} from "../src/services/farm/planting.ts";
import { replant } from "../src/services/farm/replanting.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { requireCurrent } from "../src/services/kernel/refusal.ts";
import { requireFarm } from "../src/services/kernel/travel.ts";
import { action, walking } from "../src/ui/action.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { againButton, backTo, button, FARM_VIEW } from "../src/ui/common/buttons.ts";
import { withCropEmoji } from "../src/ui/common/goods.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { statusLines } from "../src/ui/common/status.ts";
import { fertiliseButton, replantButton, waterButton } from "../src/ui/farm/chores.ts";
import { hiddenNumber, inWorld, quantity, required, type Suggestion } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";

const SEEDS_A_PAGE = 12;
const BUY_SEEDS = button("🛒", phrase("planting.buySeeds"), walking("comprar"));

function seeds(game: Game): Suggestion[] {
  return cropsInHand(game)
    .sort((a, b) => Number(isInSeason(game, b)) - Number(isInSeason(game, a)))
    .map((crop) => ({
      entry: withCropEmoji(game, game.world.items.require(seedIdOf(crop.id))),
      note: isInSeason(game, crop)
        ? phrase(ripensInTime(game, crop) ? "planting.note" : "planting.lateNote", {
            count: seedsOf(game, crop),
            days: crop.days,
            lastDay: lastDayToPlant(crop),
          })
        : phrase("planting.outOfSeason", { count: seedsOf(game, crop) }),
    }));
}

function fillable(game: Game, crop: Crop): number {
  return Math.min(freePlots(game).length, seedsOf(game, crop));
}

function seedPicker(game: Game, page: number | undefined): Screen {
  if (game.trigger.mayWalk) requireFarm(game);
  const fills = cropsInHand(game)
    .filter((crop) => isInSeason(game, crop) && ripensInTime(game, crop) && fillable(game, crop) > 0)
    .slice(0, 2)
    .map((crop) => {
      const vezes = fillable(game, crop);
      return button(
        crop.emoji,
        phrase("planting.fillWith", { crop, count: vezes }),
        walking("plantar", { semente: seedIdOf(crop.id), vezes }),
        "success",
      );
    });
  return pickerScreen(game, {
    title: phrase("planting.title", { free: freePlots(game).length, plots: plotCount(game) }),
    prompt: phrase("planting.prompt"),
    empty: phrase("planting.noSeeds"),
    suggestions: seeds(game),
    notesBelow: true,
    pageSize: SEEDS_A_PAGE,
    reopen: walking("plantar"),
    option: "semente",
    page,
    buttons: [replantButton(game), ...fills, BUY_SEEDS],
  });
}

function lateWarning(game: Game, crop: Crop, vezes: number | undefined): Screen {
  const anyway = walking("plantar", { semente: seedIdOf(crop.id), vezes, dia: game.save.day });
  return {
    tone: "warning",
    lines: [
      phrase("planting.late", { crop, days: crop.days, lastDay: lastDayToPlant(crop) }),
      "",
      ...statusLines(game),
    ],
    rows: [[button(undefined, phrase("planting.anyway"), anyway, "danger"), backTo(action("plantar"))]],
  };
}

export default defineCommand({
  name: "plantar",
  options: {
    semente: inWorld((world) => world.items, seeds),
    vezes: quantity,
    dia: hiddenNumber,
    pagina: hiddenNumber,
  },
  play(game, { semente, vezes, dia: confirmedDay, pagina }) {
    if (!semente) return seedPicker(game, pagina);
    const crop = cropFor(game, semente);
    requireCurrent(confirmedDay, game.save.day);
    if (!ripensInTime(game, crop) && confirmedDay === undefined) {
      requirePlantable(game, crop);
      return lateWarning(game, crop, vezes);
    }
    plant(game, crop, vezes ?? 1);
    const more = fillable(game, crop);
    return resultScreen(game, [
      more > 0 && againButton(action("plantar", { semente })),
      more > 1 &&
        button(
          crop.emoji,
          phrase("planting.fill", { count: more }),
          action("plantar", { semente, vezes: more }),
          "success",
        ),
      waterButton(game),
      more === 0 && fertiliseButton(game),
      FARM_VIEW,
      more === 0 && freePlots(game).length > 0 && BUY_SEEDS,
    ]);
  },
});

export const replanting = defineAction({
  name: "replantar",
  options: { ouro: required(hiddenNumber) },
  play(game, { ouro }) {
    replant(game, ouro);
    return resultScreen(game, [waterButton(game), fertiliseButton(game), FARM_VIEW]);
  },
});
