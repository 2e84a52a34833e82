// What a campaign keeps of the adventure. It is rewritten on every turn, so it holds only ids and small numbers.
import { z } from "zod";
import { realm } from "../../content/adventure/realm.ts";
import { ATTRIBUTES, SLOTS, STATUSES } from "../../content/adventure/schema.ts";
import type { Game } from "../kernel/game.ts";
import { definePart, type Frozen } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { playSideGame } from "../side-games.ts";

/** How an ordinary enemy was rolled; a boss is even, unless the story has shaken it. */
const RANKS = ["weak", "even", "strong", "shaken"] as const;
export type Rank = (typeof RANKS)[number];

const counts = z.record(z.string(), z.int());

const condition = z.object({
  /** How many more of its owner's turns each status lasts. */
  turns: z.partialRecord(z.enum(STATUSES), z.int()),
  /** The life that poison takes each turn. */
  venom: z.int(),
});

const battle = z.object({
  enemy: z.string(),
  rank: z.enum(RANKS),
  life: z.int(),
  /** Where the enemy is in its pattern of skills. */
  beat: z.int(),
  cornered: z.boolean(),
  round: z.int(),
  /** By skill: the round from which the hero can use it again. */
  readyAt: counts,
  /** Percent more damage, from a potion. */
  might: z.int(),
  hero: condition,
  foe: condition,
});

const hero = z.object({
  name: z.string(),
  description: z.string().nullable(),
  heroClass: z.string(),
  attributes: z.record(z.enum(ATTRIBUTES), z.int()),
  points: z.int(),
  experience: z.int(),
  life: z.int(),
  coins: z.int(),
  potions: counts,
  owned: z.array(z.string()),
  equipped: z.partialRecord(z.enum(SLOTS), z.string()),
  /** By skill: the training sessions spent on it. */
  stars: counts,
  region: z.string(),
  /** By enemy, bosses included. */
  victories: counts,
  /** By chapter. */
  story: z.record(z.string(), z.object({ choice: z.string(), succeeded: z.boolean() })),
  turns: z.int(),
  battle: battle.nullable(),
});

export type FighterState = z.output<typeof condition>;
export type BattleDraft = z.output<typeof battle>;
export type HeroDraft = z.output<typeof hero>;
export type Battle = Frozen<BattleDraft>;
export type Hero = Frozen<HeroDraft>;

const adventure = definePart("adventure", z.object({ step: z.int(), hero: hero.nullable() }), { step: 0, hero: null });

/** Goes up with every change and outlives each hero, so a button stamped with it works once. */
export function stepOf({ save }: Game): number {
  return adventure.read(save).step;
}

export function heroOf({ save }: Game): Hero | null {
  return adventure.read(save).hero;
}

export function requireHero(game: Game): Hero {
  return heroOf(game) ?? refuse("adventure.noHero");
}

/** A battle whose enemy has left the pack is over. */
export function battleOf<Held extends Hero>({ battle }: Held): Held["battle"] | null {
  return battle && realm().enemies.get(battle.enemy) ? battle : null;
}

/** One step of the adventure, after which this is the hero. */
export function setHero(game: Game, next: Hero | null): void {
  playSideGame(game, "aventura");
  adventure.write(game.save, { step: stepOf(game) + 1, hero: next });
}

/** One step of the adventure, in which `change` edits a copy of the hero. */
export function changeHero<Result>(game: Game, change: (hero: HeroDraft) => Result): Result {
  const draft = structuredClone(requireHero(game)) as HeroDraft;
  setHero(game, draft);
  return change(draft);
}

/** The same, for what cannot be done in a battle. */
export function atCamp<Result>(game: Game, change: (hero: HeroDraft) => Result): Result {
  return changeHero(game, (draft) => (battleOf(draft) ? refuse("adventure.inBattle") : change(draft)));
}
