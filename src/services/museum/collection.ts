// The museum's pieces, and which of them are on show.
import { z } from "zod";
import { WINGS, type Wing } from "../../content/schema/museum.ts";
import { type Item, perWorld } from "../../content/world.ts";
import { hasFound } from "../kernel/found.ts";
import type { Game } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";

/** `rewarded` holds the `pieces` of each reward that has been paid. */
const museumSchema = z.object({ shown: z.array(z.string()), rewarded: z.array(z.int()) });
export const museumPart = definePart("museum", museumSchema, { shown: [], rewarded: [] }, "assume");

const piecesByWing = perWorld((world) => WINGS.flatMap((wing) => world.items.all.filter((item) => item.wing === wing)));

export function piecesOf({ world }: Game, wing?: Wing): readonly Item[] {
  return wing ? piecesByWing(world).filter((piece) => piece.wing === wing) : piecesByWing(world);
}

export function isOnShow({ save }: Game, item: Item): boolean {
  return museumPart.read(save).shown.includes(item.id);
}

export function museumLacks(game: Game, item: Item): boolean {
  return item.wing !== undefined && game.world.items.offers(item.id) && !isOnShow(game, item);
}

export function museumCount(game: Game, wing?: Wing): { have: number; all: number } {
  const pieces = piecesOf(game, wing);
  return { have: pieces.filter((piece) => isOnShow(game, piece)).length, all: pieces.length };
}

/** An artefact or a secret tells a story, which the almanac keeps to itself until it is found. */
export function isUntold(game: Game, item: Item): boolean {
  return (item.wing === "history" || item.wing === "secrets") && !hasFound(game, item.id);
}
