// Who stands on each way down. Below the boss only the guards grow stronger, so going deeper never spoils a day's work.
import type { Monster, Place } from "../../content/world.ts";
import { bossOf, floorIn } from "../kernel/depth.ts";
import type { Fight } from "../kernel/fight.ts";
import type { Game } from "../kernel/game.ts";

const FLOORS_BETWEEN_BOSSES = 5;
/** How many of a cave's deepest monsters take turns below the boss. */
const DEEP_GUARDS = 3;
/** Guards stop growing this far below the boss, so that every floor can be won. */
const FLOORS_OF_GROWTH = 25;
const FLOORS_PER_DEFENCE = 3;

/** The monster that first appears nearest above this floor; of several, the weakest. None in a cave with no monsters. */
export function guardOf(game: Game, cave: Place): Monster | undefined {
  const floor = floorIn(game, cave);
  const below = floor - cave.floors;
  const boss = bossOf(game, cave);
  if (below >= 0 && below % FLOORS_BETWEEN_BOSSES === 0) return boss;
  const deepestFirst = Object.entries(cave.monsters)
    .map(([id, { when }]) => ({ monster: game.world.monsters.require(id), from: when.floor ?? 1 }))
    .filter(({ monster, from }) => !monster.boss && from <= floor)
    .sort((a, b) => b.from - a.from || a.monster.defence - b.monster.defence);
  if (below < 0) return deepestFirst[0]?.monster;
  return deepestFirst[below % DEEP_GUARDS]?.monster ?? boss;
}

/** For how many floors below the boss this fight's monster has grown. */
export function floorsGrown(game: Game, { cave, guarding }: Fight): number {
  return guarding ? Math.max(0, Math.min(FLOORS_OF_GROWTH, floorIn(game, cave) - cave.floors)) : 0;
}

export function defenceOf(game: Game, fight: Fight): number {
  return fight.monster.defence + Math.floor(floorsGrown(game, fight) / FLOORS_PER_DEFENCE);
}
