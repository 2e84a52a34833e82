// Three commands with one rule, in three kinds of site.

import type { Item, Site } from "../src/content/world.ts";
import { eatAndCollect } from "../src/services/bag/meals.ts";
import { collect, type FindSkill, requireSiteFor } from "../src/services/finds/finds.ts";
import type { Game } from "../src/services/kernel/game.ts";
import { requireAt } from "../src/services/kernel/travel.ts";
import { defineCommand } from "../src/ui/command.ts";
import { FISH, GATHER, MINE } from "../src/ui/common/buttons.ts";
import { findPicker, findSuggestions, foundScreen } from "../src/ui/finds/finds.ts";
import { type Args, hidden, hiddenNumber, inWorld, type Option, quantity } from "../src/ui/options.ts";
import type { Screen } from "../src/ui/screen.ts";

type FindOptions = {
  item: Option<Item>;
  vezes: typeof quantity;
  onde: Option<Site> & { hidden: true };
  /** Eat first, up to this much gold's worth, and then work until tired. */
  refeicao: typeof hiddenNumber;
  pagina: typeof hiddenNumber;
};

function optionsFor(skill: FindSkill): FindOptions {
  return {
    item: inWorld("items", (game) => findSuggestions(game, skill)),
    vezes: quantity,
    onde: hidden(inWorld("sites")),
    refeicao: hiddenNumber,
    pagina: hiddenNumber,
  };
}

function find(game: Game, skill: FindSkill, { item, vezes, onde, refeicao, pagina }: Args<FindOptions>): Screen {
  if (onde) requireAt(game, onde);
  if (!item) return findPicker(game, skill, requireSiteFor(game, skill), pagina);
  if (refeicao === undefined) collect(game, skill, item, vezes ?? 1);
  else eatAndCollect(game, skill, item, refeicao);
  return foundScreen(game, skill, item);
}

export const gather = defineCommand({
  name: "coletar",
  options: optionsFor("coleta"),
  shortcut: { ...GATHER, order: 1 },
  play: (game, args) => find(game, "coleta", args),
});

export const fish = defineCommand({
  name: "pescar",
  options: optionsFor("pesca"),
  shortcut: { ...FISH, order: 3 },
  play: (game, args) => find(game, "pesca", args),
});

export const mine = defineCommand({
  name: "minerar",
  options: optionsFor("mineracao"),
  shortcut: { ...MINE, order: 4 },
  play: (game, args) => find(game, "mineracao", args),
});
