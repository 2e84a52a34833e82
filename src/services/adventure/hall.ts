// Past heroes, in a part of their own so that a battle turn does not rewrite them.
import { z } from "zod";
import { type Game, record } from "../kernel/game.ts";
import { definePart, type Frozen } from "../kernel/parts.ts";
import { heroLevel } from "./sheet.ts";
import { atCamp, type Hero, setHero } from "./state.ts";

export const HALL_SIZE = 12;

const pastHero = z.object({
  name: z.string(),
  description: z.string().nullable(),
  heroClass: z.string(),
  level: z.int(),
  turns: z.int(),
  fate: z.enum(["won", "fell", "retired"]),
  /** Whom they last fought, if they ended in a battle. */
  enemy: z.string().nullable(),
});
export type PastHero = Frozen<z.output<typeof pastHero>>;

const hall = definePart("adventure-hall", z.array(pastHero), []);

/** The latest first. */
export function pastHeroes({ save }: Game): readonly PastHero[] {
  return hall.read(save);
}

export function latestChampion(game: Game): PastHero | undefined {
  return pastHeroes(game).find(({ fate }) => fate === "won");
}

/** Ends the hero and all their progress. A full hall forgets its oldest hero, a champion only if all of them are. */
export function enterHall(game: Game, hero: Hero, fate: PastHero["fate"]): void {
  const { name, description, heroClass, turns, battle } = hero;
  const earlier = pastHeroes(game);
  const forgotten = earlier.length >= HALL_SIZE && (earlier.findLast((past) => past.fate !== "won") ?? earlier.at(-1));
  hall.write(game.save, [
    { name, description, heroClass, level: heroLevel(hero), turns, fate, enemy: battle?.enemy ?? null },
    ...earlier.filter((past) => past !== forgotten),
  ]);
  setHero(game, null);
}

export function retireHero(game: Game): void {
  atCamp(game, (hero) => {
    record(game, "adventure.retired", { hero: hero.name });
    enterHall(game, hero, "retired");
  });
}
