import { md, type Param, phrase } from "../../content/phrase.ts";
import { type Crop, type Item, isFromAfar } from "../../content/world.ts";
import { readyRecipe } from "../../services/bag/crafting.ts";
import { effectOf } from "../../services/bag/eating.ts";
import { isLocked } from "../../services/bag/locks.ts";
import { profitPerDay } from "../../services/farm/crop-merits.ts";
import { lastDayToPlant } from "../../services/farm/field.ts";
import { cropBehind } from "../../services/farm/planting.ts";
import { seasonNames } from "../../services/kernel/calendar.ts";
import { hasFound } from "../../services/kernel/found.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf } from "../../services/kernel/inventory.ts";
import { isOnShow, isUntold } from "../../services/museum/collection.ts";
import { salePrice } from "../../services/shop/prices.ts";
import { wareOf } from "../../services/shop/shop.ts";
import { action, walking } from "../action.ts";
import { BUY, backTo, button, CRAFT, EAT, PANEL } from "../common/buttons.ts";
import { firstFew, firstLines } from "../common/lists.ts";
import { listScreen } from "../common/paging.ts";
import { describeEffect, describePerks } from "../common/perks.ts";
import { dotted } from "../common/status.ts";
import { meritsLine } from "../farm/crop-merits.ts";
import { goAfterButton } from "../finds/go-after.ts";
import type { Button, Optional, Screen } from "../screen.ts";
import { priceNote } from "../shop/demand.ts";
import { sourceLines, usesOf } from "./sources.ts";

const MAX_SOURCES = 4;
const MAX_USES = 4;

function growingLines(game: Game, crop: Crop): Optional<Param>[] {
  const seasons = seasonNames(crop.seasons);
  const profit = Math.round(profitPerDay(crop));
  return [
    phrase("almanac.grows", { seasons, days: crop.days, lastDay: lastDayToPlant(game, crop) }),
    crop.regrow !== undefined && phrase("almanac.regrows", { days: crop.regrow }),
    phrase("almanac.profit", { seed: crop.seedPrice, count: crop.yield, gold: crop.price, profit }),
  ];
}

/** Every source of an item, and then every use. */
export function sourcesAndUsesScreen(game: Game, item: Item, page: number): Screen {
  const uses = usesOf(game.world, item).map((use) => phrase("almanac.usedFor", { use }));
  const lines = [...sourceLines(game, item), ...uses];
  const entry = action("almanaque", { item });
  return listScreen(game, { title: item, lines, reopen: entry, page, parent: entry });
}

function craftButton(game: Game, item: Item): Optional<Button> {
  const receita = readyRecipe(game, item);
  return receita && { ...CRAFT, action: action("craftar", { receita }), style: "primary" };
}

function buyButton(game: Game, item: Item): Optional<Button> {
  return wareOf(game, item.id) && { ...BUY, action: walking("comprar", { ver: item }), style: "primary" };
}

function lockButton(item: Item, locked: boolean): Button {
  const does = action("almanaque", { item, travar: !locked });
  return locked ? button("🔓", phrase("almanac.unlock"), does) : button("🔒", phrase("almanac.lock"), does);
}

export function almanacScreen(game: Game, item: Item): Screen {
  const price = salePrice(game, item);
  const energy = effectOf(game, item);
  const held = countOf(game, item.id);
  const crop = cropBehind(game, item);
  const locked = isLocked(game, item);
  const facts = dotted(
    phrase(`kind.${item.kind}`),
    price === undefined ? phrase("almanac.noPrice") : phrase("note.worth", { gold: price }),
    priceNote(game, item),
    energy !== undefined && phrase("note.energy", { energy }),
    ...describeEffect(item),
    item.waters !== undefined && phrase("almanac.waters", { plots: item.waters }),
    item.fertilises !== undefined && phrase("almanac.fertilises", { percent: item.fertilises }),
    ...describePerks(item.perks),
    phrase("note.held", { count: held }),
    item.wing && phrase(isOnShow(game, item) ? "museum.onShow" : "museum.wanted"),
    held === 0 && hasFound(game, item.id) && phrase("found.ticked"),
  );
  const sources = [...sourceLines(game, item)];
  const uses = usesOf(game.world, item);
  const isCut = sources.length > MAX_SOURCES || uses.length > MAX_USES;
  const wholeList = button("📖", phrase("almanac.wholeList"), action("almanaque", { item, pagina: 0 }));
  return {
    title: item,
    lines: [
      !isUntold(game, item) && item.description && md`*${item.description}*`,
      facts,
      locked && phrase("almanac.locked"),
    ],
    fields: [
      crop && { name: phrase("almanac.growing"), lines: [...growingLines(game, crop), meritsLine(game, crop)] },
      {
        name: phrase("almanac.sources"),
        lines: isFromAfar(game.world, item.id) ? [phrase("afar.source")] : firstLines(sources, MAX_SOURCES),
      },
      uses.length > 0 && { name: phrase("almanac.uses"), lines: [firstFew(uses, MAX_USES)] },
    ],
    rows: [
      [goAfterButton(game, item) || craftButton(game, item) || buyButton(game, item), isCut && wholeList],
      held > 0 && [
        energy !== undefined && { ...EAT, action: action("comer", { item }) },
        price !== undefined && button("🪙", phrase("almanac.sell"), walking("vender", { ver: item })),
        item.slot && button("👒", phrase("wardrobe.wear"), action("vestir", { item })),
        price !== undefined && lockButton(item, locked),
      ],
      // No Pause or Sleep here: with the item's own buttons they would pass the limit.
      [backTo(action("almanaque", { tipo: item.kind })), PANEL],
    ],
  };
}
