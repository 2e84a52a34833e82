// What goods are worth when they pass between players.
import type { Bag } from "../../content/schema/fields.ts";
import type { ItemKind } from "../../content/vocabulary.ts";
import { heldItem, type Item, perWorld, seedIdOf, type World } from "../../content/world.ts";
import { salePrice } from "../farm/shop.ts";
import type { Game } from "../game.ts";
import { countIn } from "../parts.ts";
import { refuse } from "../refusal.ts";

/** Seeds and trophies are what side games pay in kind, and every shop sells the seeds anyway. */
const PERSONAL: readonly ItemKind[] = ["tool", "seed", "trophy"];

export function isTradable({ kind, price }: Item): boolean {
  return price !== undefined && !PERSONAL.includes(kind);
}

export function requireTradable(item: Item): void {
  if (!isTradable(item)) refuse("notTradable", { item });
}

export function sumOver(bag: Bag, each: (itemId: string) => number): number {
  return Object.entries(bag).reduce((total, [id, count]) => total + count * each(id), 0);
}

/** Everything that a shop ever sells, with its price. */
export const shopLines = perWorld((world) =>
  world.places.all
    .filter(({ kind }) => kind === "shop")
    .flatMap((shop) =>
      [
        ...new Map([
          ...world.crops.all.map((crop): [string, number] => [seedIdOf(crop.id), crop.seedPrice]),
          ...Object.entries(shop.stock).map(([id, { price }]): [string, number] => [id, price]),
        ]),
      ].map(([itemId, price]) => ({ shopId: shop.id, itemId, price })),
    ),
);

/** Works out each id's value once, from those of others. Where recipes go round in a circle, the way back counts as 0. */
function valuation(derive: (id: string, other: (id: string) => number) => number): (id: string) => number {
  const known = new Map<string, number>();
  return function value(id: string): number {
    if (!known.has(id)) known.set(id, 0).set(id, derive(id, value));
    return known.get(id) ?? 0;
  };
}

export function basePrice(world: World, itemId: string): number {
  return heldItem(world, itemId).price ?? 0;
}

const fairValues = perWorld((world) =>
  valuation((id, other) => {
    const recipe = world.recipes.get(id);
    const asked = shopLines(world).flatMap(({ itemId, price }) => (itemId === id ? [price] : []));
    const made = recipe ? Math.ceil(sumOver(recipe.ingredients, other) / recipe.makes) : 0;
    return Math.max(basePrice(world, id), ...(asked.length > 0 ? asked : [made]));
  }),
);

/** What the shop pays for one or, if that is more, what it costs to buy or else to make. */
export function fairValue(world: World, itemId: string): number {
  return fairValues(world)(itemId);
}

/** The most that some goods could add to this campaign's shop sales: sold as they are, or made into something. */
export function bestProceeds(game: Game, goods: Bag): number {
  const { world } = game;
  const best = valuation((id, other) => {
    const throughRecipes = world.recipes.all.flatMap(({ id: product, makes, ingredients }) => {
      const needed = countIn(ingredients, id);
      if (needed === 0) return [];
      const forgone = sumOver(ingredients, (part) => (part === id ? 0 : basePrice(world, part)));
      return [(makes * other(product) - forgone) / needed];
    });
    return Math.max(salePrice(game, heldItem(world, id)) ?? 0, ...throughRecipes);
  });
  return Math.ceil(sumOver(goods, best));
}
