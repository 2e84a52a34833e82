// How far down each cave the player has come. Mining and fighting both uncover the way to the next floor.
import { z } from "zod";
import { isPlace, type Monster, type Place, type Site } from "../../content/world.ts";
import { type Game, record } from "./game.ts";
import { definePart } from "./parts.ts";

export const PERCENT_PER_FLOOR = 5;
const EXPLORATION_PER_FLOOR = 20;
/** Below the boss the guards set the pace, so every floor takes the same short search. */
const EXPLORATION_BELOW_BOSS = 40;
/** Far past a lifetime of play, and well within what a score can hold. */
const DEEPEST_FLOOR = 999_999;

const depthSchema = z.object({ cave: z.string(), floor: z.int(), explored: z.int() });
const depths = definePart("depths", z.array(depthSchema), [], "assume");

function depthIn({ save }: Game, cave: Site): { floor: number; explored: number } {
  return depths.read(save).find((depth) => depth.cave === cave.id) ?? { floor: 1, explored: 0 };
}

function setDepth({ save }: Game, cave: Site, floor: number, explored: number): void {
  const others = depths.read(save).filter((depth) => depth.cave !== cave.id);
  depths.write(save, [...others, { cave: cave.id, floor, explored }]);
}

/** The floor reached in a cave; for any other site, the deepest reached in any cave. */
export function floorIn(game: Game, site?: Site): number {
  if (site && isPlace(site) && site.kind === "cave") return depthIn(game, site).floor;
  return Math.max(1, ...depths.read(game.save).map((depth) => depth.floor));
}

export function bossOf({ world }: Game, cave: Place): Monster | undefined {
  return Object.keys(cave.monsters)
    .map((id) => world.monsters.require(id))
    .find(({ boss }) => boss);
}

/** What the floor adds to both yield and damage. It stops growing at the boss's floor. */
export function depthPercent(game: Game, site: Site): number {
  return isPlace(site) ? (Math.min(depthIn(game, site).floor, site.floors) - 1) * PERCENT_PER_FLOOR : 0;
}

/** From 0 to 1, at which the way down is open; undefined on the last floor, which only a cave with no boss has. */
export function wayDown(game: Game, cave: Site): number | undefined {
  const { floor, explored } = depthIn(game, cave);
  if (!isPlace(cave) || floor >= DEEPEST_FLOOR) return undefined;
  if (floor < cave.floors) return Math.min(1, explored / (floor * EXPLORATION_PER_FLOOR));
  return bossOf(game, cave) && Math.min(1, explored / EXPLORATION_BELOW_BOSS);
}

export function explore(game: Game, cave: Site, amount: number): void {
  if ((wayDown(game, cave) ?? 1) === 1) return;
  const { floor, explored } = depthIn(game, cave);
  setDepth(game, cave, floor, explored + amount);
  if (wayDown(game, cave) === 1) record(game, "foundWayDown", { floor: floor + 1 });
}

export function stepDown(game: Game, cave: Site): void {
  setDepth(game, cave, depthIn(game, cave).floor + 1, 0);
}
