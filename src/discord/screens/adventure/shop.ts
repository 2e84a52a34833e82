import { type Gear, type Potion, realm } from "../../../content/adventure/realm.ts";
import { SLOTS } from "../../../content/adventure/schema.ts";
import { md, type Param, phrase } from "../../../content/phrase.ts";
import { discountOf, levelOf } from "../../../services/adventure/sheet.ts";
import type { Hero } from "../../../services/adventure/state.ts";
import { MAX_POTIONS, potionsHeld, priceFor } from "../../../services/adventure/supplies.ts";
import type { Game } from "../../../services/game.ts";
import type { Screen } from "../../screen.ts";
import { button } from "../buttons.ts";
import { dotted } from "../status.ts";
import { CAMP, move } from "./buttons.ts";
import { crowns, gearEffect, heroLines, potionEffect } from "./lines.ts";

function priceTag(hero: Hero, goods: Gear | Potion): Param {
  return md`**${goods}** · 💰\u00a0${priceFor(hero, goods)}`;
}

function gearLines(hero: Hero, gear: Gear): Param[] {
  if (hero.owned.includes(gear.id)) return [dotted(gear, gearEffect(gear), phrase("adventure.shop.owned"))];
  if (gear.level > levelOf(hero)) return [md`🔒 ${gear.name} · ${phrase("adventure.level", { level: gear.level })}`];
  return [dotted(priceTag(hero, gear), gearEffect(gear)), md`-# ${gear.description}`];
}

export function shopScreen(game: Game, hero: Hero): Screen {
  const { potions, gear } = realm();
  const onSale = gear.all.filter(({ id, level }) => !hero.owned.includes(id) && level <= levelOf(hero));
  const greeting = phrase("adventure.shop.intro", { discount: discountOf(hero) });
  return {
    title: phrase("adventure.shop.title"),
    lines: [...(game.events.length > 0 ? game.events : [greeting]), "", ...heroLines(hero)],
    fields: [
      {
        name: phrase("adventure.shop.potions"),
        lines: potions.all.flatMap((potion) => [
          dotted(priceTag(hero, potion), potionEffect(potion)),
          md`-# ${potion.description}`,
        ]),
      },
      ...SLOTS.map((slot) => ({
        name: phrase(`adventure.shop.${slot}`),
        lines: gear.all.filter((each) => each.slot === slot).flatMap((each) => gearLines(hero, each)),
      })),
    ],
    rows: [
      potions.all.map((potion) => ({
        ...button(
          potion.emoji,
          md`${potion} ${potionsHeld(hero, potion)}/${MAX_POTIONS}`,
          move(game, "potion", potion),
        ),
        disabled: potionsHeld(hero, potion) >= MAX_POTIONS || priceFor(hero, potion) > hero.coins,
      })),
      {
        placeholder: phrase("adventure.shop.prompt"),
        choices: onSale.toReversed().map((each) => ({
          label: each,
          emoji: each.emoji,
          note: dotted(gearEffect(each), crowns(priceFor(hero, each))),
          action: move(game, "gear", each),
        })),
      },
      [CAMP],
    ],
  };
}
