import { type Gear, type Potion, realm } from "../../content/adventure/realm.ts";
import { SLOTS } from "../../content/adventure/schema.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { discountOf, heroLevel } from "../../services/adventure/sheet.ts";
import type { Hero } from "../../services/adventure/state.ts";
import { MAX_POTIONS, potionsHeld, priceFor } from "../../services/adventure/supplies.ts";
import type { Game } from "../../services/kernel/game.ts";
import { dotted } from "../common/status.ts";
import { eventsOr, type Optional, type Screen } from "../screen.ts";
import { CAMP, move } from "./buttons.ts";
import { crowns, gearEffect, heroLines, lockedLine, potionEffect } from "./lines.ts";

function priceTag(hero: Hero, goods: Gear | Potion): Param {
  return md`**${goods}** · 💰\u00a0${priceFor(hero, goods)}`;
}

/** The gear that beats all that the hero owns for its slot. */
function upgradesFor({ owned }: Hero): Gear[] {
  const { all } = realm().gear;
  return all.filter(
    ({ slot, bonus }) => !all.some((gear) => owned.includes(gear.id) && gear.slot === slot && gear.bonus >= bonus),
  );
}

/** The best piece that can be bought now, and the next to come. The menu has the cheaper ones too. */
function shelfLines(hero: Hero, shelf: readonly Gear[]): Optional<Param>[] {
  const next = shelf.find(({ level }) => level > heroLevel(hero));
  const best = shelf.findLast(({ level }) => level <= heroLevel(hero));
  return [best && dotted(priceTag(hero, best), gearEffect(best)), next && lockedLine(next, next.level)];
}

export function shopScreen(game: Game, hero: Hero): Screen {
  const { potions } = realm();
  const upgrades = upgradesFor(hero);
  const onSale = upgrades.filter(({ level }) => level <= heroLevel(hero));
  const shelves = SLOTS.map((slot) => upgrades.filter((gear) => gear.slot === slot));
  const greeting = phrase("adventure.shop.intro", { discount: discountOf(hero) });
  return {
    title: phrase("adventure.shop.title"),
    lines: [...eventsOr(game, [md`-# ${greeting}`]), ...heroLines(hero)],
    fields: [
      {
        name: phrase("adventure.shop.potions"),
        lines: potions.all.map((potion) => dotted(priceTag(hero, potion), potionEffect(potion))),
      },
      {
        name: phrase("adventure.shop.gear"),
        lines:
          upgrades.length > 0 ? shelves.flatMap((shelf) => shelfLines(hero, shelf)) : [phrase("adventure.shop.best")],
      },
    ],
    rows: [
      potions.all.map((potion) => ({
        emoji: potion.emoji,
        label: md`${potion} ${potionsHeld(hero, potion)}/${MAX_POTIONS}`,
        action: move(game, "potion", potion),
        disabled: potionsHeld(hero, potion) >= MAX_POTIONS || priceFor(hero, potion) > hero.coins,
      })),
      {
        placeholder: phrase("adventure.shop.prompt"),
        choices: onSale.toReversed().map((each) => ({
          label: each,
          emoji: each.emoji,
          note: dotted(gearEffect(each), crowns(priceFor(hero, each)), each.description),
          action: move(game, "gear", each),
        })),
      },
      [CAMP],
    ],
  };
}
