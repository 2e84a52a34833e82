// Gathering, fishing and mining share their picker, their result and their autocomplete.

import { firstOfEach } from "../../content/first-of-each.ts";
import { md, type Param, phrase } from "../../content/phrase.ts";
import { type Item, isPlace, type Site } from "../../content/world.ts";
import { isTooDear, planMealFor } from "../../services/bag/meals.ts";
import { damageOf, guardFight, strikeOdds } from "../../services/cave/combat.ts";
import {
  type FindSkill,
  type FindSpot,
  sitesFor,
  spotsAt,
  spotsOnOffer,
  wayToFind,
} from "../../services/finds/finds.ts";
import { laterFinds } from "../../services/finds/hours.ts";
import { formatMinute } from "../../services/kernel/clock.ts";
import { floorIn, wayDown } from "../../services/kernel/depth.ts";
import { isTired } from "../../services/kernel/energy.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf } from "../../services/kernel/inventory.ts";
import { isWithinReach } from "../../services/kernel/travel.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { siteOf } from "../../services/kernel/whereabouts.ts";
import { energyFor, strokesLeft } from "../../services/kernel/work.ts";
import { salePrice, worthOfMore } from "../../services/shop/prices.ts";
import { type Action, action, type CommandWith, walking } from "../action.ts";
import { againButton, button, FISH, GATHER, MINE, NOTEBOOK, SELL_PRODUCE } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { bar, dotted } from "../common/status.ts";
import { surpriseOffers } from "../common/surprises.ts";
import { waitButton } from "../common/wait-button.ts";
import type { Suggestion } from "../options.ts";
import type { Button, Optional, Screen } from "../screen.ts";
import { priceNote } from "../shop/demand.ts";

const COMMANDS = { coleta: "coletar", pesca: "pescar", mineracao: "minerar" } as const;
export const WAYS = { coleta: GATHER, pesca: FISH, mineracao: MINE };
const FEW = 5;

function suggestionFor(game: Game, { item, site }: FindSpot): Suggestion {
  const price = salePrice(game, item);
  const held = countOf(game, item.id);
  const note = dotted(
    !isWithinReach(game, site) && site.name,
    price !== undefined && phrase("note.worth", { gold: price }),
    priceNote(game, item),
    held > 0 && phrase("note.held", { count: held }),
  );
  return { entry: item, note };
}

/** Each item once, at the nearest site that has it. */
export function findSuggestions(game: Game, skill: FindSkill): Suggestion[] {
  const spots = sitesFor(game, skill).flatMap((site) => spotsOnOffer(game, skill, site));
  return firstOfEach(spots, ({ item }) => item.id).map((spot) => suggestionFor(game, spot));
}

/** Goes where the item can be had right now, and gets one. */
export function fetchButton(game: Game, item: Item): Optional<Button> {
  const skill = wayToFind(game, item);
  return skill && { ...WAYS[skill], action: walking(COMMANDS[skill], { item }), style: "primary" };
}

export function descendButton(game: Game, cave: Site): Optional<Button> {
  const label = phrase("button.descend", { floor: floorIn(game, cave) + 1 });
  return wayDown(game, cave) === 1 && button("🪜", label, action("descer"), "success");
}

export function depthLine(game: Game, cave: Site): Optional<Param> {
  const guard = isPlace(cave) && guardFight(game, cave);
  if (guard) {
    const odds = strikeOdds(game, guard);
    const damage = damageOf(game, guard);
    return phrase("depth.guarded", { floor: floorIn(game, cave), monster: guard.monster, odds, damage });
  }
  const way = wayDown(game, cave);
  return way !== undefined && phrase("finds.depth", { floor: floorIn(game, cave), progress: bar(way, 5) });
}

/** To the same picker at other sites. */
export function elsewhereButtons(command: CommandWith<"onde">, sites: readonly Site[]): Button[] {
  return sites.slice(0, 3).map((site) => button(site.emoji, site, walking(command, { onde: site })));
}

/** A whole stretch of work in one tap, for whatever sells best here. */
function bestFindButton(game: Game, skill: FindSkill, spots: readonly FindSpot[]): Optional<Button> {
  const count = strokesLeft(game, skill);
  const priced = spots.map(({ item }) => ({ item, worth: worthOfMore(game, item, countOf(game, item.id), count) }));
  const item = priced.sort((a, b) => b.worth - a.worth)[0]?.item;
  if (!item || count === 1) return undefined;
  const label = phrase("finds.untilTired", { item: item.name, count });
  return button(item.emoji, label, action(COMMANDS[skill], { item, vezes: count }), "primary");
}

export function findPicker(game: Game, skill: FindSkill, site: Site, page: number | undefined): Screen {
  const command = COMMANDS[skill];
  const elsewhere = sitesFor(game, skill).filter(({ id }) => id !== site.id);
  const onOffer = spotsOnOffer(game, skill, site);
  const [later] = laterFinds(game, spotsAt(game, skill, site));
  return pickerScreen(game, {
    title: phrase(`finds.${skill}.title`, { site }),
    prompt: phrase(`finds.${skill}.prompt`, { energy: energyFor(game, skill) }),
    empty: phrase("finds.nothing"),
    intro: [
      depthLine(game, site),
      later && md`-# ${phrase("waiting.later", { item: later.item, time: formatMinute(later.hour * 60) })}`,
    ],
    suggestions: onOffer.map((spot) => suggestionFor(game, spot)),
    reopen: action(command),
    option: "item",
    page,
    buttons: [
      bestFindButton(game, skill, onOffer),
      descendButton(game, site),
      waitButton(later?.hour, later?.item),
      skill === "pesca" && NOTEBOOK,
      ...elsewhereButtons(command, elsewhere),
    ],
  });
}

/** A meal and another stretch of the same work. A dear meal shows its worth, and is red. */
function eatAndCarryOnButton(game: Game, skill: FindSkill, item: Item): Optional<Button> {
  const meal = planMealFor(game, skill, item);
  if (meal.courses.length === 0) return undefined;
  const does = action(COMMANDS[skill], { item, refeicao: meal.gold });
  return isTooDear(meal)
    ? button("🍽️", phrase("meal.carryOnDearly", { gold: meal.gold }), does, "danger")
    : button("🍽️", phrase("meal.carryOn"), does, "success");
}

export function foundScreen(game: Game, skill: FindSkill, item: Item): Screen {
  const command = COMMANDS[skill];
  const left = strokesLeft(game, skill);
  const repeated = (vezes: number): Action => action(command, { item, vezes });
  const nextSteps = [
    left > 1 ? button(undefined, phrase("button.untilTired", { count: left }), repeated(left)) : SELL_PRODUCE,
    button("📋", phrase("button.somethingElse"), action(command)),
    descendButton(game, siteOf(game)),
    left > FEW && button(undefined, phrase("button.times", { count: FEW }), repeated(FEW)),
  ];
  return resultScreen(game, nextSteps, {
    again: againButton(action(command, { item })),
    offers: surpriseOffers(game),
    apart: isTired(game.save) && glance(game, (seen) => eatAndCarryOnButton(seen, skill, item)),
  });
}
