import { type Param, phrase } from "../../content/phrase.ts";
import { type Crop, seedIdOf } from "../../content/world.ts";
import { freePlots, lastDayToPlant, plotCount } from "../../services/farm/field.ts";
import { cropsInHand, isInSeason, mostPlantable, ripensInTime, seedsOf } from "../../services/farm/planting.ts";
import { isChallenge } from "../../services/kernel/challenge.ts";
import type { Game } from "../../services/kernel/game.ts";
import { action, walking } from "../action.ts";
import { againButton, backTo, button, FARM_VIEW } from "../common/buttons.ts";
import { withCropEmoji } from "../common/goods.ts";
import { putFirst } from "../common/lists.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { statusFooter } from "../common/status.ts";
import type { Suggestion } from "../options.ts";
import type { Button, Screen } from "../screen.ts";
import { fertiliseButton, replantButton, waterButton } from "./chores.ts";

const BUY_SEEDS = button("🛒", phrase("planting.buySeeds"), walking("comprar"));

function noteOn(game: Game, crop: Crop): Param {
  const count = seedsOf(game, crop);
  if (!isInSeason(game, crop)) return phrase("planting.outOfSeason", { count });
  const facts = { count, days: crop.days, lastDay: lastDayToPlant(game, crop) };
  return phrase(ripensInTime(game, crop) ? "planting.note" : "planting.lateNote", facts);
}

export function seedSuggestions(game: Game): Suggestion[] {
  return putFirst(cropsInHand(game), (crop) => isInSeason(game, crop)).map((crop) => ({
    entry: withCropEmoji(game, game.world.items.require(seedIdOf(crop.id))),
    note: noteOn(game, crop),
  }));
}

function fillButton(game: Game, crop: Crop): Button {
  const count = mostPlantable(game, crop);
  const does = walking("plantar", { semente: seedIdOf(crop.id), vezes: count });
  return button(crop.emoji, phrase("planting.fillWith", { crop, count }), does, "success");
}

export function seedPicker(game: Game, page: number | undefined): Screen {
  const free = freePlots(game).length;
  const plantable = cropsInHand(game).filter((crop) => free > 0 && isInSeason(game, crop) && ripensInTime(game, crop));
  const fills = plantable.slice(0, 2).map((crop) => fillButton(game, crop));
  return pickerScreen(game, {
    title: phrase("planting.title", { free, plots: plotCount(game) }),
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
      ...statusFooter(game),
    ],
    rows: [[backTo(action("plantar")), button(undefined, phrase("planting.anyway"), anyway, "danger")]],
  };
}

export function plantedScreen(game: Game, crop: Crop): Screen {
  const semente = seedIdOf(crop.id);
  const more = mostPlantable(game, crop);
  // Whoever has just planted a late crop has agreed to it for the day.
  const dia = ripensInTime(game, crop) ? undefined : game.save.day;
  const fill = action("plantar", { semente, vezes: more, dia });
  const nextSteps = [
    more > 1 && button(crop.emoji, phrase("planting.fill", { count: more }), fill, "success"),
    waterButton(game),
    more === 0 && fertiliseButton(game),
    more === 0 && freePlots(game).length > 0 && BUY_SEEDS,
    FARM_VIEW,
  ];
  return resultScreen(game, nextSteps, { again: againButton(action("plantar", { semente, dia }), more > 0) });
}
