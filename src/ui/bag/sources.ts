// Where an item comes from, and what it is good for.

import type { Entry } from "../../content/lookup.ts";
import { type Param, phrase } from "../../content/phrase.ts";
import type { Bag, Condition } from "../../content/schema/fields.ts";
import type { Item, World } from "../../content/world.ts";
import { describeCondition } from "../../services/kernel/conditions.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stacks } from "../../services/kernel/inventory.ts";
import { entryIn } from "../../services/kernel/parts.ts";
import { stockLine } from "../../services/shop/shop.ts";
import { dotted } from "../common/status.ts";

/** A line for each way to get an item, with rare finds last. Taking only the first stops the search there. */
export function* sourceLines(game: Game, { id }: Item): Generator<Param> {
  const { world } = game;
  const isIn = (goods: Bag): boolean => Object.hasOwn(goods, id);
  const provided = (line: Param, when: Condition): Param => dotted(line, ...describeCondition(game, when));

  const rareFinds: Param[] = [];
  for (const site of world.sites.all) {
    for (const [found, { rare, when }] of Object.entries(site.finds)) {
      if (found === id) yield provided(site, when);
      else if (isIn(rare)) rareFinds.push(phrase("almanac.rare", { site, beside: world.items.require(found) }));
    }
  }
  for (const site of world.places.all) {
    if (entryIn(site.legends, id)) yield phrase("fishing.legendOf", { site });
    const line = site.kind === "shop" && stockLine(game, site, id);
    if (line) yield provided(dotted(site, phrase("gold", { gold: line.price })), line.when);
  }
  if (world.recipes.offers(id)) {
    const { ingredients, machine, when } = world.recipes.require(id);
    const line = phrase("almanac.recipe", { ingredients: stacks(game, ingredients) });
    yield provided(machine ? dotted(line, world.items.require(machine)) : line, when);
  }
  for (const monster of world.monsters.all) {
    if (isIn(monster.drops) || isIn(monster.rare)) yield phrase("almanac.monster", { monster });
  }
  for (const animal of world.animals.all) if (animal.produce === id) yield phrase("almanac.animal", { animal });
  for (const geode of world.items.all) if (geode.holds && isIn(geode.holds)) yield phrase("museum.inside", { geode });
  const buried = entryIn(world.digging.artefacts, id);
  if (buried) yield provided(phrase("museum.buried"), buried.when);
  for (const { secret, when } of world.notes.all) if (secret === id) yield provided(phrase("museum.byNote"), when);
  for (const { items, pieces } of world.museum.rewards) {
    if (isIn(items)) yield phrase("almanac.museumReward", { pieces });
  }
  for (const tree of world.trees.all) if (tree.fruit === id) yield dotted(phrase("orchard.title"), tree);
  if (world.pedlar && entryIn(world.pedlar.stock, id)) yield phrase("pedlar.source");
  for (const villager of world.villagers.all) {
    for (const { items, hearts } of villager.favours) {
      if (isIn(items)) yield phrase("almanac.favour", { villager, hearts });
    }
  }
  for (const quest of [...world.quests.all, ...world.bundles.all]) {
    if (isIn(quest.reward.items)) yield phrase("almanac.reward", { quest });
  }
  for (const quest of [...world.presents.all, ...world.basketYears.all, world.epilogue]) {
    if (quest && isIn(quest.items)) yield phrase("almanac.reward", { quest });
  }
  for (const quest of world.festivals.all) if (quest.souvenir === id) yield phrase("almanac.reward", { quest });
  yield* rareFinds;
}

export function usesOf(world: World, { id }: Item): Entry[] {
  return [
    ...world.recipes.all.filter((recipe) => Object.hasOwn(recipe.ingredients, id) || recipe.machine === id),
    ...world.upgrades.all.filter((upgrade) => Object.hasOwn(upgrade.items, id)),
    ...world.animals.all.filter((animal) => animal.eats === id),
    ...world.quests.all.filter((quest) => Object.hasOwn(quest.bring, id)),
    ...world.bundles.all.filter((bundle) => Object.hasOwn(bundle.items, id)),
  ];
}
