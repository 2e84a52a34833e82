// Gathering, fishing and mining share their picker, their result and their autocomplete.

import { firstOfEach } from "../../content/first-of-each.ts";
import { phrase } from "../../content/phrase.ts";
import type { Item, Site } from "../../content/world.ts";
import {
  collect,
  type FindSkill,
  isOnOffer,
  type Spot,
  sitesFor,
  spotsAt,
  wayToFind,
} from "../../services/finds/finds.ts";
import { floorIn, wayDown } from "../../services/kernel/depth.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf } from "../../services/kernel/inventory.ts";
import { refuse } from "../../services/kernel/refusal.ts";
import { isWithinReach, requireAt } from "../../services/kernel/travel.ts";
import { siteOf } from "../../services/kernel/whereabouts.ts";
import { energyFor, strokesLeft } from "../../services/kernel/work.ts";
import { salePrice } from "../../services/shop/shop.ts";
import type { CommandWith } from "../action.ts";
import { action, walking } from "../action.ts";
import { againButton, button } from "../common/buttons.ts";
import { pickerScreen } from "../common/picker.ts";
import { resultScreen } from "../common/result.ts";
import { bar, dotted } from "../common/status.ts";
import { SELL_PRODUCE } from "../farm/chores.ts";
import { type Args, hiddenNumber, inWorld, type Option, quantity, type Suggestion } from "../options.ts";
import { type Button, type Optional, present, type Screen } from "../screen.ts";

const COMMANDS = { coleta: "coletar", pesca: "pescar", mineracao: "minerar" } as const;
export const WAYS = {
  coleta: { emoji: "🧺", label: phrase("button.gather") },
  pesca: { emoji: "🎣", label: phrase("button.fish") },
  mineracao: { emoji: "⛏️", label: phrase("button.mine") },
} as const;
const FEW = 5;

function suggestionFor(game: Game, { item, site }: Spot): Suggestion {
  const price = salePrice(game, item);
  const held = countOf(game, item.id);
  const notes = [
    !isWithinReach(game, site) && site.name,
    price !== undefined && phrase("note.worth", { gold: price }),
    held > 0 && phrase("note.held", { count: held }),
  ];
  return { entry: item, note: dotted(...present(notes)) };
}

/** Each item once, at the first of these sites that has it. */
function onOfferAt(game: Game, skill: FindSkill, ...sites: Site[]): Suggestion[] {
  const spots = sites.flatMap((site) => spotsAt(game, skill, site).filter((spot) => isOnOffer(game, spot)));
  return firstOfEach(spots, ({ item }) => item.id).map((spot) => suggestionFor(game, spot));
}

/** Goes where the item can be had right now, and gets one. */
export function fetchButton(game: Game, item: Item): Optional<Button> {
  const skill = wayToFind(game, item);
  return skill && button(WAYS[skill].emoji, WAYS[skill].label, walking(COMMANDS[skill], { item }), "primary");
}

export function descendButton(game: Game, cave: Site): Optional<Button> {
  const label = phrase("button.descend", { floor: floorIn(game, cave) + 1 });
  return wayDown(game, cave) === 1 && button("🪜", label, action("descer"), "success");
}

export function depthLine(game: Game, cave: Site): Optional<ReturnType<typeof phrase>> {
  const way = wayDown(game, cave);
  return way !== undefined && phrase("finds.depth", { floor: floorIn(game, cave), progress: bar(way, 5) });
}

/** To the same picker at other sites. */
export function elsewhereButtons(command: CommandWith<"onde">, sites: readonly Site[]): Button[] {
  return sites.slice(0, 3).map((site) => button(site.emoji, site, walking(command, { onde: site })));
}

function findPicker(game: Game, skill: FindSkill, page: number | undefined): Screen {
  const [site = refuse("noSuchPlace"), ...elsewhere] = sitesFor(game, skill);
  // Looking around a region does not take the player out of doors.
  if (!isWithinReach(game, site)) requireAt(game, site);
  const command = COMMANDS[skill];
  return pickerScreen(game, {
    title: phrase(`finds.${skill}.title`, { site }),
    prompt: phrase(`finds.${skill}.prompt`, { energy: energyFor(game, skill) }),
    empty: phrase("finds.nothing"),
    intro: [depthLine(game, site)],
    suggestions: onOfferAt(game, skill, site),
    reopen: action(command),
    option: "item",
    page,
    buttons: [descendButton(game, site), ...elsewhereButtons(command, elsewhere)],
  });
}

type FindOptions = {
  item: Option<Item>;
  vezes: typeof quantity;
  onde: Option<Site> & { hidden: true };
  pagina: typeof hiddenNumber;
};

export function findOptions(skill: FindSkill): FindOptions {
  return {
    item: inWorld(
      (world) => world.items,
      (game) => onOfferAt(game, skill, ...sitesFor(game, skill)),
    ),
    vezes: quantity,
    onde: { ...inWorld((world) => world.sites), hidden: true },
    pagina: hiddenNumber,
  };
}

export function playFind(game: Game, skill: FindSkill, { item, vezes, onde, pagina }: Args<FindOptions>): Screen {
  if (onde) requireAt(game, onde);
  if (!item) return findPicker(game, skill, pagina);
  collect(game, skill, item, vezes ?? 1);
  const command = COMMANDS[skill];
  const left = strokesLeft(game, skill);
  return resultScreen(game, [
    againButton(action(command, { item })),
    left > FEW && button(undefined, phrase("button.times", { count: FEW }), action(command, { item, vezes: FEW })),
    left > 1 && button(undefined, phrase("button.untilTired", { count: left }), action(command, { item, vezes: left })),
    button("📋", phrase("button.somethingElse"), action(command)),
    descendButton(game, siteOf(game)) || (left === 1 && SELL_PRODUCE),
  ]);
}
