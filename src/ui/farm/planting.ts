import { phrase } from "../../content/phrase.ts";
import { type Crop, seedIdOf } from "../../content/world.ts";
import { freePlots, lastDayToPlant, plotCount } from "../../services/farm/field.ts";
import { cropsInHand, isInSeason, ripensInTime, seedsOf } from "../../services/farm/planting.ts";
import { isChallenge } from "../../services/kernel/challenge.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action, walking } from "../action.ts";
import { againButton, backTo, button, FARM_VIEW } from "../common/buttons.ts";
import { withCropEmoji } from "../common/goods.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { statusLines } from "../common/status.ts";
import type { Suggestion } from "../options.ts";
import type { Screen } from "../screen.ts";
import { fertiliseButton, replantButton, waterButton } from "./chores.ts";

const BUY_SEEDS = button("🛒", phrase("planting.buySeeds"), walking("comprar"));

export function seedSuggestions(game: Game): Suggestion[] {
  return cropsInHand(game)
    .sort((a, b) => Number(isInSeason(game, b)) - Number(isInSeason(game, a)))
    .map((crop) => ({
      entry: withCropEmoji(game, game.world.items.require(seedIdOf(crop.id))),
      note: isInSeason(game, crop)
        ? phrase(ripensInTime(game, crop) ? "planting.note" : "planting.lateNote", {
            count: seedsOf(game, crop),
            days: crop.days,
            lastDay: lastDayToPlant(game, crop),
          })
        : phrase("planting.outOfSeason", { count: seedsOf(game, crop) }),
    }));
}

function fillable(game: Game, crop: Crop): number {
  return Math.min(freePlots(game).length, seedsOf(game, crop));
}

export function seedPicker(game: Game, page: number | undefined): Screen {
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
    suggestions: seedSuggestions(game),
    notesBelow: true,
    reopen: walking("plantar"),
    option: "semente",
    page,
    buttons: [replantButton(game), ...fills, BUY_SEEDS],
  });
}

export function latePlantingScreen(game: Game, crop: Crop, vezes: number | undefined): Screen {
  const anyway = walking("plantar", { semente: seedIdOf(crop.id), vezes, dia: game.save.day });
  return {
    tone: "warning",
    lines: [
      isChallenge(game.save)
        ? phrase("challenge.lateCrop", { crop, days: crop.days })
        : phrase("planting.late", { crop, days: crop.days, lastDay: lastDayToPlant(game, crop) }),
      "",
      ...statusLines(game),
    ],
    rows: [[backTo(action("plantar")), button(undefined, phrase("planting.anyway"), anyway, "danger")]],
  };
}

export function plantedScreen(game: Game, crop: Crop): Screen {
  const semente = seedIdOf(crop.id);
  const more = fillable(game, crop);
  // Whoever has just planted a late crop has agreed to it for the day.
  const dia = ripensInTime(game, crop) ? undefined : game.save.day;
  return resultScreen(
    game,
    [
      more > 1 &&
        button(
          crop.emoji,
          phrase("planting.fill", { count: more }),
          action("plantar", { semente, vezes: more, dia }),
          "success",
        ),
      waterButton(game),
      more === 0 && fertiliseButton(game),
      more === 0 && freePlots(game).length > 0 && BUY_SEEDS,
      FARM_VIEW,
    ],
    { again: againButton(action("plantar", { semente, dia }), more > 0) },
  );
}
