// What a player shows of themselves: a title that they chose among those earned, and their best finds.

import { z } from "zod";
import { firstOfEach } from "../../content/first-of-each.ts";
import { inBothLanguages } from "../../content/language.ts";
import type { Entry } from "../../content/lookup.ts";
import { type KeysUnder, phrase } from "../../content/phrase.ts";
import { TRANSLATORS } from "../../content/translators.ts";
import type { ItemKind } from "../../content/vocabulary.ts";
import type { Item } from "../../content/world.ts";
import { isLanded, legendsOf } from "../fishing/legends.ts";
import { type Deed, deedsDone } from "../kernel/deeds.ts";
import { hasFound } from "../kernel/found.ts";
import { type Game, record } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { hasEarned } from "../valley/achievements.ts";

const FINDS_SHOWN = 3;
/** Artefacts and monsters' loot stay off the card, since they tell the story. */
const KINDS_SHOWN: readonly ItemKind[] = ["fish", "ore", "forage"];

export interface Title extends Entry {
  readonly deed?: Deed;
  readonly times?: number;
}

/** The dot keeps these ids apart from any achievement's. */
function companyTitle(key: KeysUnder<"profile.title">, emoji: string, deed?: Deed, times?: number): Title {
  const name = inBothLanguages((language) => TRANSLATORS[language].plain.show(phrase(`profile.title.${key}`)));
  return { id: `title.${key}`, name, emoji, deed, times };
}

const NEWCOMER = companyTitle("newcomer", "🌱");

/** Besides these, each of a world's achievements is a title. */
const COMPANY_TITLES = [
  companyTitle("helpingHand", "🤝", "favoursDone", 5),
  companyTitle("openGate", "🌼", "favoursReceived", 10),
  companyTitle("goodNeighbour", "☕", "favoursDone", 60),
];

const chosenTitle = definePart("title", z.string(), "", "assume");

function isEarned(game: Game, { deed, times = 0 }: Title): boolean {
  return !deed || deedsDone(game, deed) >= times;
}

export function titlesEarned(game: Game): Title[] {
  const achieved = game.world.achievements.all.filter((each) => hasEarned(game, each));
  return [NEWCOMER, ...COMPANY_TITLES.filter((title) => isEarned(game, title)), ...achieved];
}

export function nextCompanyTitle(game: Game): Title | undefined {
  return COMPANY_TITLES.find((title) => !isEarned(game, title));
}

/** Until the player chooses, or if a pack has dropped their choice, it is the last on their list. */
export function titleOf(game: Game): Title {
  const earned = titlesEarned(game);
  return earned.find(({ id }) => id === chosenTitle.read(game.save)) ?? earned.at(-1) ?? NEWCOMER;
}

export function chooseTitle(game: Game, id: string): void {
  const title = titlesEarned(game).find((each) => each.id === id) ?? refuse("stale");
  chosenTitle.write(game.save, id);
  record(game, "titleChosen", { title });
}

/** The dearest legends landed, then the dearest find of each kind. */
export function proudestFinds(game: Game): Item[] {
  const legends = legendsOf(game.world);
  const landed = legends.filter((legend) => isLanded(game, legend)).map(({ fish }) => fish);
  const found = game.world.items.all
    .filter((item) => KINDS_SHOWN.includes(item.kind) && item.wing !== "secrets" && hasFound(game, item.id))
    .filter((item) => !legends.some(({ fish }) => fish.id === item.id))
    .sort((a, b) => (b.price ?? 0) - (a.price ?? 0));
  const bestOfEachKind = firstOfEach(found, ({ kind }) => kind);
  return [...new Set([...landed.reverse(), ...bestOfEachKind, ...found])].slice(0, FINDS_SHOWN);
}
