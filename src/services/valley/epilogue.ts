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

/** The day on which its last page was first read. */
const seenOn = definePart("epilogue", z.int().nullable(), null);

export function isEpilogueOpen(game: Game): boolean {
  return game.world.epilogue !== undefined && (hasArrived(game, "epilogue") || isValleyComplete(game));
}

export function requireEpilogue(game: Game): Epilogue {
  return (isEpilogueOpen(game) && game.world.epilogue) || refuse("valleyIncomplete");
}

/** Reading the last page brings its gift, once. */
export function readEpilogue(game: Game, page: number): Epilogue {
  const epilogue = requireEpilogue(game);
  if (!hasArrived(game, "epilogue")) markArrived(game, "epilogue");
  if (page >= epilogue.pages.length - 1 && seenOn.read(game.save) === null) {
    seenOn.write(game.save, game.save.day);
    giveWindfall(game, epilogue.items);
    achieve(game, { kind: "valley", id: game.world.id });
  }
  return epilogue;
}
