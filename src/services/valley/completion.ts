// How much of the valley a campaign has come to know. Prizes from side games and from the server are no part of it.
import { md, type Param } from "../../content/phrase.ts";
import { hasCaught } from "../fishing/weights.ts";
import { bossOf, floorIn } from "../kernel/depth.ts";
import { hasFound } from "../kernel/found.ts";
import { heartsWith, MAX_HEARTS } from "../kernel/friendship.ts";
import type { Game } from "../kernel/game.ts";
import { hasFinishedQuest } from "../kernel/journal.ts";
import { placesOfKind } from "../kernel/whereabouts.ts";
import { isOnShow, isUntold, museumCount, piecesOf } from "../museum/collection.ts";

export interface Strand {
  readonly name: "museum" | "fish" | "recipes" | "friends" | "story" | "depth";
  readonly have: number;
  readonly all: number;
  /** What is left, without what would spoil a secret. */
  readonly lacking: readonly Param[];
}

function museum(game: Game): Strand {
  const lacking = piecesOf(game).filter((piece) => !isOnShow(game, piece) && !isUntold(game, piece));
  return { name: "museum", ...museumCount(game), lacking };
}

function fish(game: Game): Strand {
  const kinds = game.world.items.all.filter(({ kind, extra }) => kind === "fish" && !extra);
  const lacking = kinds.filter((kind) => !hasCaught(game, kind) && !hasFound(game, kind.id));
  return { name: "fish", have: kinds.length - lacking.length, all: kinds.length, lacking };
}

function recipes(game: Game): Strand {
  const all = game.world.recipes.all.filter(({ id }) => !game.world.items.require(id).extra);
  const lacking = all.filter(({ id }) => !hasFound(game, id));
  return { name: "recipes", have: all.length - lacking.length, all: all.length, lacking };
}

function friends(game: Game): Strand {
  const everybody = game.world.villagers.all.map((villager) => ({ villager, hearts: heartsWith(game, villager.id) }));
  return {
    name: "friends",
    have: everybody.reduce((total, { hearts }) => total + hearts, 0),
    all: everybody.length * MAX_HEARTS,
    lacking: everybody
      .filter(({ hearts }) => hearts < MAX_HEARTS)
      .map(({ villager, hearts }) => md`${villager} ${hearts}/${MAX_HEARTS}`),
  };
}

function story(game: Game): Strand {
  const { all } = game.world.quests;
  const have = all.filter(({ id }) => hasFinishedQuest(game, id)).length;
  return { name: "story", have, all: all.length, lacking: [] };
}

/** It never asks for a floor that no cave has. */
function depth(game: Game): Strand {
  const bottoms = placesOfKind(game, "cave").map((cave) => (bossOf(game, cave) ? Infinity : cave.floors));
  const all = Math.min(game.world.epilogue?.floor ?? 0, Math.max(0, ...bottoms));
  return { name: "depth", have: Math.min(all, floorIn(game)), all, lacking: [] };
}

/** The strands that this world has. */
export function completion(game: Game): Strand[] {
  return [museum, fish, recipes, friends, story, depth].map((strand) => strand(game)).filter(({ all }) => all > 0);
}

/** Each strand weighs the same. It is rounded down, so that 100 means everything. */
export function percentOf(strands: readonly Strand[]): number {
  if (strands.length === 0) return 0;
  return Math.floor((100 * strands.reduce((total, { have, all }) => total + have / all, 0)) / strands.length);
}

export function isValleyComplete(game: Game): boolean {
  return percentOf(completion(game)) === 100;
}
