import { compiledPack } from "../built-in.ts";
import { lazy } from "../memo.ts";
import { challengeSchema, type Twist } from "./schema.ts";

/** What a run's world is stored under, before its twist's id. No pack can have such an id. */
export const CHALLENGE_WORLD = "desafio:";

export const twists = lazy(() => challengeSchema.parse(compiledPack("challenge")).twists);

export function twistOf(run: { readonly world: string }): Twist {
  return twists().require(run.world.slice(CHALLENGE_WORLD.length));
}
