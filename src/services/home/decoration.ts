// A piece is an item that is owned once and stays in the bag. Each spot shows one of the pieces made for it.
import { z } from "zod";
import { SPOTS, type Spot } from "../../content/spots.ts";
import { type Item, perWorld } from "../../content/world.ts";
import { type Game, record } from "../kernel/game.ts";
import { countOf, requireGoods } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";

/** The piece chosen for each spot; null where the player wants nothing. */
const chosen = definePart("decoration", z.record(z.string(), z.string().nullable()), {}, "assume");

const piecesBySpot = perWorld((world) => {
  const retired = Object.keys(world.retired.items ?? {}).map((id) => world.items.require(id));
  const items = [...world.items.all, ...retired];
  return new Map(SPOTS.map((spot) => [spot, items.filter((item) => item.spot === spot)]));
});

export function owns(game: Game, piece: Item): boolean {
  return countOf(game, piece.id) > 0;
}

/** What the world offers for a spot, and any retired piece that the player has. */
export function piecesFor(game: Game, spot: Spot): Item[] {
  const pieces = piecesBySpot(game.world).get(spot) ?? [];
  return pieces.filter((piece) => owns(game, piece) || game.world.items.offers(piece.id));
}

/** Until the player chooses, a spot shows a piece that they own, so that a first one needs no placing. */
export function pieceAt(game: Game, spot: Spot): Item | undefined {
  const choice = chosen.read(game.save)[spot];
  if (choice === null) return undefined;
  const pieces = piecesBySpot(game.world).get(spot) ?? [];
  const owned = pieces.filter((piece) => owns(game, piece));
  return owned.find(({ id }) => id === choice) ?? owned[0];
}

export function hasDecoration(game: Game): boolean {
  return SPOTS.some((spot) => piecesFor(game, spot).some((piece) => owns(game, piece)));
}

export function placePiece(game: Game, piece: Item): Spot {
  const spot = piece.spot ?? refuse("notDecoration", { item: piece });
  requireGoods(game, { items: { [piece.id]: 1 } });
  chosen.write(game.save, { ...chosen.read(game.save), [spot]: piece.id });
  record(game, "placed", { piece });
  return spot;
}

export function clearSpot({ save }: Game, spot: Spot): void {
  chosen.write(save, { ...chosen.read(save), [spot]: null });
}

/** How many more of an item are of any use: a second copy of a piece would have nowhere to stand. */
export function mostWanted(game: Game, item: Item): number {
  if (!item.spot) return Number.POSITIVE_INFINITY;
  return owns(game, item) ? 0 : 1;
}

export function requireWanted(game: Game, item: Item): void {
  if (mostWanted(game, item) === 0) refuse("pieceOwned", { piece: item });
}
