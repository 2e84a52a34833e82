// The state of a fight. Its moves are in cave/combat.ts.
import { z } from "zod";
import type { Monster, Place } from "../../content/world.ts";
import type { Game } from "./game.ts";
import { definePart } from "./parts.ts";
import { placeOf } from "./whereabouts.ts";

const stateSchema = z.object({
  monsterId: z.string(),
  energy: z.int(),
  /** Where the monster is in its pattern; null in the first round. */
  step: z.int().nullable().default(null),
  /** It guards the way down, and is none of the day's monsters. */
  guarding: z.boolean().default(false),
  /** What defending has added to the next strike's odds, in percent. */
  opening: z.int(),
});
export type FightState = Readonly<z.output<typeof stateSchema>>;

export interface Fight extends FightState {
  readonly monster: Monster;
  readonly cave: Place;
}

// `turn` keeps counting across fights, so a button from an earlier fight is always stale.
const combatSchema = z.object({ turn: z.int(), fight: stateSchema.nullable() });
const combat = definePart("combat", combatSchema, { turn: 0, fight: null }, "assume");

export function fightOf(game: Game): Fight | undefined {
  const state = combat.read(game.save).fight;
  const monster = state && game.world.monsters.get(state.monsterId);
  const cave = monster && placeOf(game);
  return state && monster && cave && Object.hasOwn(cave.monsters, monster.id) ? { ...state, monster, cave } : undefined;
}

export function combatTurn({ save }: Game): number {
  return combat.read(save).turn;
}

export function setFight(game: Game, { monsterId, energy, step, guarding, opening }: FightState): void {
  combat.write(game.save, { turn: combatTurn(game) + 1, fight: { monsterId, energy, step, guarding, opening } });
}

export function endFight(game: Game): void {
  if (combat.read(game.save).fight) combat.write(game.save, { turn: combatTurn(game) + 1, fight: null });
}

/** A pack update may have removed the monster or its cave. */
export function settleFight(game: Game): void {
  if (!fightOf(game)) endFight(game);
}
