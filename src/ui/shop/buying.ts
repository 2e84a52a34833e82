import { md, type Param, phrase } from "../../content/phrase.ts";
import { type Crop, cropOfSeed, type Item, type Place } from "../../content/world.ts";
import { isNourishing } from "../../services/bag/eating.ts";
import { freePlots } from "../../services/farm/field.ts";
import { mostPlantable, ripensInTime } from "../../services/farm/planting.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf } from "../../services/kernel/inventory.ts";
import { isSleepSuggested } from "../../services/kernel/turn.ts";
import { regionOf } from "../../services/kernel/whereabouts.ts";
import { mostAffordable, type Ware, wareOf, waresAt } from "../../services/shop/shop.ts";
import { isAnyUpgradeOnOffer } from "../../services/shop/upgrades.ts";
import { type Action, action, walking } from "../action.ts";
import { amountButtons } from "../common/amounts.ts";
import {
  againButton,
  backTo,
  button,
  pauseButton,
  SELL_ONE,
  SELL_PRODUCE,
  sleepButton,
  UPGRADES,
} from "../common/buttons.ts";
import { useButton, withCropEmoji } from "../common/goods.ts";
import { putFirst } from "../common/lists.ts";
import { describeEffect, describePerks } from "../common/perks.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { dotted, statusFooter } from "../common/status.ts";
import { meritsLine } from "../farm/crop-merits.ts";
import type { Suggestion } from "../options.ts";
import type { Button, Optional, Screen } from "../screen.ts";
import { demandLines } from "./demand.ts";

function seedNote(game: Game, crop: Crop): Param {
  if (!ripensInTime(game, crop)) return phrase("shop.lateSeedNote", { days: crop.days });
  return phrase("shop.seedNote", { days: crop.days, gold: crop.price * crop.yield });
}

function noteOn(game: Game, { item, price, left }: Ware): Param {
  const crop = cropOfSeed(game.world, item.id);
  return dotted(
    phrase("gold", { gold: price }),
    crop ? seedNote(game, crop) : phrase("shop.stock", { left }),
    crop?.regrow !== undefined && phrase("shop.regrows", { days: crop.regrow }),
    item.energy !== undefined && phrase("note.energy", { energy: item.energy }),
  );
}

export function wareSuggestions(game: Game, wares: readonly Ware[]): Suggestion[] {
  const cheapestFirst = wares.toSorted((a, b) => a.price - b.price);
  const seedsFirst = putFirst(cheapestFirst, ({ item }) => item.kind === "seed");
  const affordableFirst = putFirst(seedsFirst, (ware) => mostAffordable(game, ware) > 0);
  return affordableFirst.map((ware) => ({ entry: withCropEmoji(game, ware.item), note: noteOn(game, ware) }));
}

export function stockScreen(game: Game, shop: Place, page: number | undefined, foodOnly: boolean): Screen {
  const wares = waresAt(game, shop).filter(({ item }) => !foodOnly || isNourishing(item));
  return pickerScreen(game, {
    title: shop,
    prompt: phrase("shop.prompt"),
    empty: phrase("shop.empty"),
    intro: foodOnly ? [] : demandLines(game),
    suggestions: wareSuggestions(game, wares),
    notesBelow: true,
    reopen: action("comprar", foodOnly ? { comida: true } : {}),
    option: "ver",
    page,
    buttons: [
      foodOnly && button("🛒", phrase("shop.everything"), action("comprar")),
      SELL_PRODUCE,
      { ...SELL_ONE, action: action("vender") },
      isAnyUpgradeOnOffer(game) && UPGRADES,
    ],
  });
}

export function wareScreen(game: Game, ware: Ware): Screen {
  const { item } = ware;
  const most = mostAffordable(game, ware);
  const buying = (quantidade: number): Action => action("comprar", { item, quantidade });
  const crop = cropOfSeed(game.world, item.id);
  const perks = [...describePerks(item.perks), ...describeEffect(item)];
  const toFill = crop ? freePlots(game).length - countOf(game, item.id) : 0;
  const canFill = toFill > 0 && toFill <= most;
  const fill = canFill && button("🌱", phrase("shop.forFreePlots", { count: toFill }), buying(toFill), "success");
  return {
    title: item,
    lines: [
      item.description && md`*${item.description}*`,
      dotted(noteOn(game, ware), ...perks, phrase("note.held", { count: countOf(game, item.id) })),
      crop && meritsLine(game, crop),
      phrase(most > 0 ? "shop.howMany" : ware.left > 0 ? "shop.tooDear" : "shop.soldOut"),
      ...statusFooter(game),
    ],
    // No Panel button here: with every amount it would pass the limit.
    rows: [
      [fill, ...amountButtons(most, buying)],
      [backTo(action("comprar")), pauseButton(game), isSleepSuggested(game) && sleepButton(game)],
    ],
  };
}

function plantButton(game: Game, semente: Item): Optional<Button> {
  const crop = cropOfSeed(game.world, semente.id);
  if (!crop) return undefined;
  const vezes = mostPlantable(game, crop) || 1;
  return button("🌱", phrase("button.plant"), walking("plantar", { semente, vezes }), "success");
}

export function boughtScreen(game: Game, item: Item, quantidade: number): Screen {
  const ware = wareOf(game, item.id);
  const canRepeat = ware !== undefined && mostAffordable(game, ware) >= quantidade;
  const nextSteps = [
    plantButton(game, item),
    useButton(game, item),
    button("🛒", phrase("shop.more"), action("comprar")),
    button("🚪", phrase("shop.leave"), action("ir", { destino: regionOf(game) })),
  ];
  return resultScreen(game, nextSteps, { again: againButton(action("comprar", { item, quantidade }), canRepeat) });
}
