import { compiledPack } from "../built-in.ts";
import { Lookup } from "../lookup.ts";
import { challengeSchema, type Twist } from "./schema.ts";

/** What a run's world is stored under, before its twist's id. No pack can have such an id. */
export const CHALLENGE_WORLD = "desafio:";

let loaded: Lookup<Twist> | undefined;

/** Read on first use, so that the bot's start does not wait for it. */
export function twists(): Lookup<Twist> {
  loaded ??= Lookup.of(challengeSchema.parse(compiledPack("challenge")).twists);
  return loaded;
}

export function twistOf(run: { readonly world: string }): Twist {
  return twists().require(run.world.slice(CHALLENGE_WORLD.length));
}
