// The ending for a complete valley. Once reached it stays, whatever a pack adds later.

import { z } from "zod";
import type { World } from "../../content/world.ts";
import { achieve } from "../feats/feats.ts";
import { hasArrived, markArrived } from "../kernel/arrivals.ts";
import type { Game } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { giveWindfall } from "../kernel/rewards.ts";
import { isValleyComplete } from "./completion.ts";

export type Epilogue = NonNullable<World["epilogue"]>;

const seenOn = definePart("epilogue", z.int().nullable(), null);

/** The day on which it was first seen. */
export function dayOfEpilogue({ save }: Game): number | undefined {
  return seenOn.read(save) ?? undefined;
}

export function isEpilogueOpen(game: Game): boolean {
  return game.world.epilogue !== undefined && (hasArrived(game, "epilogue") || isValleyComplete(game));
}

export function requireEpilogue(game: Game): Epilogue {
  return (isEpilogueOpen(game) && game.world.epilogue) || refuse("valleyIncomplete");
}

/** Reading the last page brings its gift, once. */
export function readEpilogue(game: Game, page: number): void {
  const { pages, items } = requireEpilogue(game);
  if (!hasArrived(game, "epilogue")) markArrived(game, "epilogue");
  if (page < pages.length - 1 || dayOfEpilogue(game) !== undefined) return;
  seenOn.write(game.save, game.save.day);
  giveWindfall(game, items);
  achieve(game, { kind: "valley", id: game.world.id });
}
