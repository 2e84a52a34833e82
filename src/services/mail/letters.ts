// A world's letters, in the order in which they come.
import type { Text } from "../../content/language.ts";
import type { Mood } from "../../content/looks.ts";
import type { Bag } from "../../content/schema/fields.ts";
import { perWorld, type Villager, type World } from "../../content/world.ts";
import { isTradable } from "../together/tradable.ts";

export interface Letter {
  readonly from: Villager;
  readonly text: Text;
  readonly mood?: Mood | undefined;
  readonly gift: Bag;
}

/** For a villager with no letters of their own. */
const LINES_WRITTEN = 4;
const DEAREST_GIFT = 60;

/** A villager with no letters writes down what they say on any day, and sends something small that they like. */
function improvised(world: World, from: Villager): Letter[] {
  const trifles = [...from.likes, ...from.loves]
    .flatMap((id) => world.items.get(id) ?? [])
    .filter((item) => isTradable(item) && (item.price ?? 0) <= DEAREST_GIFT);
  const everyday = from.lines
    .filter(({ when, game }) => !game && Object.keys(when).length === 0)
    .slice(0, LINES_WRITTEN);
  return everyday.map(({ text, mood }, index) => {
    const trifle = trifles[index % trifles.length];
    return { from, text, mood, gift: trifle ? { [trifle.id]: 1 } : {} };
  });
}

/** The villagers take turns. */
export const lettersOf = perWorld((world): readonly Letter[] =>
  world.villagers.all
    .flatMap((from) => {
      const own = from.letters.map((letter) => ({ ...letter, from }));
      return (own.length > 0 ? own : improvised(world, from)).map((letter, round) => ({ letter, round }));
    })
    .sort((a, b) => a.round - b.round)
    .map(({ letter }) => letter),
);
