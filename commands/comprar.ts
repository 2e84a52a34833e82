import { md, type Param, phrase } from "../src/content/phrase.ts";
import { cropOfSeed, type Item } from "../src/content/world.ts";
import { freePlots } from "../src/services/farm/field.ts";
import { ripensInTime } from "../src/services/farm/planting.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { countOf } from "../src/services/kernel/inventory.ts";
import { requirePlace } from "../src/services/kernel/travel.ts";
import { placesOfKind, regionOf } from "../src/services/kernel/whereabouts.ts";
import { buy, mostAffordable, requireWare, type Ware, waresAt } from "../src/services/shop/shop.ts";
import { upgradesOnOffer } from "../src/services/shop/upgrades.ts";
import { action, walking } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { amountButtons } from "../src/ui/common/amounts.ts";
import { againButton, backTo, button, homeRow, UPGRADES } from "../src/ui/common/buttons.ts";
import { isNourishing, useButton, withCropEmoji } from "../src/ui/common/goods.ts";
import { describePerks } from "../src/ui/common/perks.ts";
import { pickerScreen } from "../src/ui/common/picker.ts";
import { resultScreen } from "../src/ui/common/result.ts";
import { dotted, statusLines } from "../src/ui/common/status.ts";
import { SELL_PRODUCE } from "../src/ui/farm/chores.ts";
import { flag, hidden, hiddenNumber, inWorld, quantity, type Suggestion } from "../src/ui/options.ts";
import { present, type Screen } from "../src/ui/screen.ts";

function noteOn(game: Game, { item, price, left }: Ware): Param {
  const crop = cropOfSeed(game.world, item.id);
  const detail = crop
    ? ripensInTime(game, crop)
      ? phrase("shop.seedNote", { days: crop.days, gold: crop.price * crop.yield })
      : phrase("shop.lateSeedNote", { days: crop.days })
    : phrase("shop.stock", { left });
  return dotted(
    phrase("gold", { gold: price }),
    detail,
    ...present([
      crop?.regrow !== undefined && phrase("shop.regrows", { days: crop.regrow }),
      item.energy !== undefined && phrase("note.energy", { energy: item.energy }),
    ]),
  );
}

function suggestionsOf(game: Game, wares: readonly Ware[]): Suggestion[] {
  return wares
    .toSorted(
      (a, b) =>
        Number(mostAffordable(game, b) > 0) - Number(mostAffordable(game, a) > 0) ||
        Number(b.item.kind === "seed") - Number(a.item.kind === "seed") ||
        a.price - b.price,
    )
    .map((ware) => ({ entry: withCropEmoji(game, ware.item), note: noteOn(game, ware) }));
}

function stockScreen(game: Game, page: number | undefined, foodOnly: boolean): Screen {
  const shop = requirePlace(game, "shop");
  return pickerScreen(game, {
    title: shop,
    prompt: phrase("shop.prompt"),
    empty: phrase("shop.empty"),
    suggestions: suggestionsOf(
      game,
      waresAt(game, shop).filter(({ item }) => !foodOnly || isNourishing(item)),
    ),
    notesBelow: true,
    reopen: action("comprar", foodOnly ? { comida: true } : {}),
    option: "ver",
    page,
    buttons: [
      foodOnly && button("🛒", phrase("shop.everything"), action("comprar")),
      SELL_PRODUCE,
      button("🪙", phrase("shop.sellOne"), action("vender")),
      upgradesOnOffer(game).length > 0 && UPGRADES,
    ],
  });
}

function amountScreen(game: Game, item: Item): Screen {
  const ware = requireWare(game, item);
  const most = mostAffordable(game, ware);
  const buying = (quantidade: number): ReturnType<typeof action> => action("comprar", { item, quantidade });
  const toFill = cropOfSeed(game.world, item.id) ? freePlots(game).length - countOf(game, item.id) : 0;
  return {
    title: item,
    lines: [
      item.description && md`*${item.description}*`,
      dotted(noteOn(game, ware), ...describePerks(item.perks), phrase("note.held", { count: countOf(game, item.id) })),
      phrase(most > 0 ? "shop.howMany" : ware.left > 0 ? "shop.tooDear" : "shop.soldOut"),
      "",
      ...statusLines(game),
    ],
    rows: [
      [
        toFill > 0 &&
          toFill <= most &&
          button("🌱", phrase("shop.forFreePlots", { count: toFill }), buying(toFill), "success"),
        ...amountButtons(most, buying),
      ],
      [backTo(action("comprar")), ...homeRow(game)],
    ],
  };
}

export default defineCommand({
  name: "comprar",
  options: {
    item: inWorld(
      (world) => world.items,
      (game) => suggestionsOf(game, waresAt(game, ...placesOfKind(game, "shop"))),
    ),
    quantidade: quantity,
    ver: hidden(inWorld((world) => world.items)),
    comida: hidden(flag),
    pagina: hiddenNumber,
  },
  back: button("🛒", phrase("button.shop"), walking("comprar")),
  play(game, { item, quantidade, ver, comida, pagina }) {
    if (!item) return ver ? amountScreen(game, ver) : stockScreen(game, pagina, comida === true);
    buy(game, item, quantidade ?? 1);
    const sowing = walking("plantar", {
      semente: item,
      vezes: Math.min(countOf(game, item.id), freePlots(game).length) || 1,
    });
    return resultScreen(game, [
      againButton(action("comprar", { item, quantidade })),
      cropOfSeed(game.world, item.id) && button("🌱", phrase("button.plant"), sowing, "success"),
      useButton(game, item),
      button("🛒", phrase("shop.more"), action("comprar")),
      button("🚪", phrase("shop.leave"), action("ir", { destino: regionOf(game) })),
    ]);
  },
});
