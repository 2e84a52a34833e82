import { z } from "zod";
import { BUILT_IN_WORLDS, compiledPack } from "../built-in.ts";
import { lazy } from "../memo.ts";
import { bilingualText, count, emoji, gold, goods, id, lookupOf, name, perks } from "../schema/fields.ts";
import { ITEM_KINDS, WEATHERS } from "../vocabulary.ts";

const times = z.int().min(1).max(10);

/** How one week's challenge differs from a built-in world. */
const twist = z.strictObject({
  name,
  emoji,
  description: bilingualText(120),
  hint: bilingualText(80),
  world: z.enum(BUILT_IN_WORLDS).default("campo"),
  /** Each field replaces that of the world's kit. */
  kit: z
    .strictObject({ gold: z.int().min(0), plots: count, items: goods })
    .partial()
    .default({}),
  /** Owned from the start. */
  upgrades: z.array(id).default([]),
  perks: perks.default({}),
  /** Every day's but the first, which is always sunny. */
  weather: z.enum(WEATHERS).optional(),
  /** How many times its usual price the shop pays for each kind of item. */
  pays: z.partialRecord(z.enum(ITEM_KINDS), times).default({}),
  /** The same, for whatever a recipe makes. */
  crafts: times.default(1),
  /** How many times as fast crops grow. */
  growth: times.default(1),
  prices: z.strictObject({ fullPrice: count, drop: count, floor: count, recovery: count }).optional(),
  appetite: count.optional(),
  minutesPerAction: z.int().min(1).max(60).default(10),
  stars: z.tuple([gold, gold, gold]),
});
export type Twist = Readonly<z.output<typeof twist> & { id: string }>;

/** What a run's world is stored under, before its twist's id. No pack can have such an id. */
export const CHALLENGE_WORLD = "desafio:";

export const twists = lazy(() => z.strictObject({ twists: lookupOf(twist) }).parse(compiledPack("challenge")).twists);

export function twistOf(run: { readonly world: string }): Twist {
  return twists().require(run.world.slice(CHALLENGE_WORLD.length));
}
