// The walked map. content/arena/areas.yaml has the legend of its tiles.
import { type ArenaArea, type ArenaStage, arenaContent } from "../../content/arena/built-in.ts";
import { type Game, record } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { giveItem } from "./items.ts";
import { type ArenaItem, type Journey, playJourney, type SavedJourney } from "./state.ts";

export const DIRECTIONS = ["oeste", "norte", "sul", "leste"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export type Position = Journey["at"];

export type TileContent =
  | { readonly kind: "ground" | "obstacle" | "bonus" | "back" }
  | { readonly kind: "onward"; readonly isOpen: boolean }
  | { readonly kind: "item"; readonly item: ArenaItem }
  | { readonly kind: "stage"; readonly stage: ArenaStage };

const STEPS: Record<Direction, readonly [number, number]> = {
  oeste: [-1, 0],
  norte: [0, -1],
  sul: [0, 1],
  leste: [1, 0],
};
const ITEM_TILES: Readonly<Record<string, ArenaItem>> = { c: "cheat", j: "jump", t: "tip", w: "twice" };

export function areaAt({ area }: Pick<Position, "area">): ArenaArea {
  const { areas } = arenaContent();
  return areas[area] ?? areas[0];
}

function positionOf(tile: string, area: number): Position {
  const { map } = areaAt({ area });
  const y = map.findIndex((row) => row.includes(tile));
  return { area, x: map[y]?.indexOf(tile) ?? 0, y };
}

export function entrance(): Position {
  return positionOf("S", 0);
}

export function beside({ area, x, y }: Position, direction: Direction): Position {
  const [right, down] = STEPS[direction];
  return { area, x: x + right, y: y + down };
}

export function tileId({ area, x, y }: Position): string {
  return `${area}:${x},${y}`;
}

export function featureAt(journey: SavedJourney, at: Position): TileContent {
  const area = areaAt(at);
  const tile = area.map[at.y]?.[at.x];
  if (tile === undefined || "#o~".includes(tile)) return { kind: "obstacle" };
  if (journey.emptied.includes(tileId(at))) return { kind: "ground" };
  if (tile === "?") return { kind: "bonus" };
  if (tile === "<") return { kind: "back" };
  const stages = arenaContent().stages.filter((stage) => stage.area === area);
  if (tile === ">") return { kind: "onward", isOpen: stages.every(({ number }) => number <= journey.stagesWon) };
  const item = ITEM_TILES[tile];
  const stage = stages[Number(tile) - 1];
  if (item) return { kind: "item", item };
  return stage ? { kind: "stage", stage } : { kind: "ground" };
}

/** Every tile of the area that the trainer is in. */
export function surroundings(journey: SavedJourney): { at: Position; feature: TileContent }[] {
  return areaAt(journey.at).map.flatMap((row, y) =>
    [...row].map((_, x) => {
      const at = { area: journey.at.area, x, y };
      return { at, feature: featureAt(journey, at) };
    }),
  );
}

export function walk(game: Game, direction: Direction): void {
  playJourney(game, (journey) => {
    if (journey.encounter) refuse("stale");
    const to = beside(journey.at, direction);
    const feature = featureAt(journey, to);
    if (feature.kind === "obstacle") record(game, "arena.blocked");
    else if (feature.kind === "onward" && !feature.isOpen) record(game, "arena.gateShut");
    else if (feature.kind === "onward") journey.at = positionOf("<", to.area + 1);
    else if (feature.kind === "back") journey.at = positionOf(">", to.area - 1);
    else journey.at = to;
    if (feature.kind !== "item") return;
    journey.emptied.push(tileId(to));
    giveItem(game, journey, feature.item);
  });
}
