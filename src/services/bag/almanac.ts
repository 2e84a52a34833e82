// What is known of an item: where it comes from, and what it is good for.

import type { Entry } from "../../content/lookup.ts";
import type { Condition } from "../../content/schema/fields.ts";
import {
  type Animal,
  type Crop,
  cropOfSeed,
  type Item,
  type Monster,
  type Place,
  type Recipe,
  type Site,
  type Villager,
  type World,
} from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { entryIn } from "../kernel/parts.ts";
import { stockLine } from "../shop/shop.ts";

export type Source =
  | { readonly kind: "find"; readonly site: Site; readonly when: Condition }
  | { readonly kind: "rare"; readonly site: Site; readonly beside: Item }
  | { readonly kind: "shop"; readonly site: Place; readonly price: number; readonly when: Condition }
  | { readonly kind: "legend"; readonly site: Place }
  | { readonly kind: "recipe"; readonly recipe: Recipe }
  | { readonly kind: "monster"; readonly monster: Monster }
  | { readonly kind: "tree"; readonly tree: Entry }
  | { readonly kind: "pedlar" }
  | { readonly kind: "museum"; readonly pieces: number }
  | { readonly kind: "animal"; readonly animal: Animal }
  | { readonly kind: "geode"; readonly geode: Item }
  | { readonly kind: "buried"; readonly when: Condition }
  | { readonly kind: "note"; readonly when: Condition }
  | { readonly kind: "favour"; readonly villager: Villager; readonly hearts: number }
  | { readonly kind: "reward"; readonly quest: Entry };

export function sourcesOf(game: Game, { id }: Item): Source[] {
  const { world } = game;
  const sources: Source[] = [];
  for (const site of world.sites.all) {
    for (const [found, { rare, when }] of Object.entries(site.finds)) {
      if (found === id) sources.push({ kind: "find", site, when });
      else if (Object.hasOwn(rare, id)) sources.push({ kind: "rare", site, beside: world.items.require(found) });
    }
  }
  for (const site of world.places.all) {
    if (Object.hasOwn(site.legends, id)) sources.push({ kind: "legend", site });
    const line = site.kind === "shop" && stockLine(game, site, id);
    if (line) sources.push({ kind: "shop", site, price: line.price, when: line.when });
  }
  for (const recipe of world.recipes.all) if (recipe.id === id) sources.push({ kind: "recipe", recipe });
  for (const monster of world.monsters.all) {
    if (Object.hasOwn(monster.drops, id) || Object.hasOwn(monster.rare, id)) sources.push({ kind: "monster", monster });
  }
  for (const animal of world.animals.all) if (animal.produce === id) sources.push({ kind: "animal", animal });
  for (const geode of world.items.all)
    if (geode.holds && Object.hasOwn(geode.holds, id)) sources.push({ kind: "geode", geode });
  const buried = entryIn(world.digging.artefacts, id);
  if (buried) sources.push({ kind: "buried", when: buried.when });
  for (const { secret, when } of world.notes.all) if (secret === id) sources.push({ kind: "note", when });
  for (const { items, pieces } of world.museum?.rewards ?? [])
    if (Object.hasOwn(items, id)) sources.push({ kind: "museum", pieces });
  for (const tree of world.trees.all) if (tree.fruit === id) sources.push({ kind: "tree", tree });
  if (Object.hasOwn(world.pedlar?.stock ?? {}, id)) sources.push({ kind: "pedlar" });
  for (const villager of world.villagers.all) {
    for (const { items, hearts } of villager.favours)
      if (Object.hasOwn(items, id)) sources.push({ kind: "favour", villager, hearts });
  }
  for (const quest of [...world.quests.all, ...world.bundles.all]) {
    if (Object.hasOwn(quest.reward.items, id)) sources.push({ kind: "reward", quest });
  }
  for (const quest of [...world.presents.all, ...world.basketYears.all, ...(world.epilogue ? [world.epilogue] : [])]) {
    if (Object.hasOwn(quest.items, id)) sources.push({ kind: "reward", quest: { id, ...quest } });
  }
  for (const quest of world.festivals.all) if (quest.souvenir === id) sources.push({ kind: "reward", quest });
  return sources.sort((a, b) => Number(a.kind === "rare") - Number(b.kind === "rare"));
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

export function cropBehind(world: World, { id }: Item): Crop | undefined {
  return world.crops.get(id) ?? cropOfSeed(world, id);
}
