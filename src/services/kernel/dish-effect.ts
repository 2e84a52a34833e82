// A dish gives one perk until the player sleeps. The latest one takes the place of any other.
import { z } from "zod";
import type { Item } from "../../content/world.ts";
import type { Game } from "./game.ts";
import { definePart } from "./parts.ts";

const lastDish = definePart("dish", z.object({ day: z.int(), item: z.string() }), { day: 0, item: "" }, "ignore");

/** The dish whose effect holds today. */
export function dishOfTheDay({ save, world }: Game): Item | undefined {
  const { day, item } = lastDish.read(save);
  return day === save.day ? world.items.get(item) : undefined;
}

export function setDishOfTheDay({ save }: Game, dish: Item): void {
  lastDish.write(save, { day: save.day, item: dish.id });
}
