import { type Item, perWorld } from "../../content/world.ts";

/** What sells and cannot be bought, or crafted from what might be. A premium on these never makes shopping pay. */
export const earnedGoods = perWorld((world) => {
  const stocked = new Set([...world.places.all, world.pedlar].flatMap((seller) => Object.keys(seller?.stock ?? {})));
  const isEarned = ({ id, kind }: Item): boolean => !stocked.has(id) && kind !== "seed" && !world.recipes.get(id);
  return new Set(world.items.all.filter((item) => item.price && isEarned(item)).map(({ id }) => id));
});
