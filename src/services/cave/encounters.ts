// What one comes upon in a cave: a small choice, on each new floor and now and then while working or fighting.
import { z } from "zod";
import type { ChoiceResult } from "../../content/schema/cave.ts";
import type { Encounter, Place, Site } from "../../content/world.ts";
import { type Haul, surprisePercent } from "../finds/haul.ts";
import { meets } from "../kernel/conditions.ts";
import { explore } from "../kernel/depth.ts";
import { changeEnergy } from "../kernel/energy.ts";
import { type Game, record } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { chance, pick } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { giveWindfall } from "../kernel/rewards.ts";
import { defineSurprise } from "../kernel/surprises.ts";
import { takeTurnAt } from "../kernel/travel.ts";

const PERCENT_A_STROKE = 1;
/** How many of the latest are passed over while there is any other. */
const REMEMBERED = 6;

export const encounters = defineSurprise("encounter", z.object({ id: z.string(), cave: z.string() }));
const latest = definePart("latestEncounters", z.array(z.string()), [], "ignore");

/** A stored pack may have removed an item that a built-in encounter gives. */
function canHappen(game: Game, { when, choices }: Encounter, cave: Site): boolean {
  const items = choices.flatMap(({ won, lost }) => Object.keys({ ...won.items, ...lost?.items }));
  return meets(game, when, cave) && items.every((id) => game.world.items.get(id));
}

export function rollEncounter(game: Game, cave: Site, percent: number): void {
  if (!encounters.turnsUp(game, percent)) return;
  const possible = game.world.encounters.all.filter((each) => canHappen(game, each, cave));
  const met = latest.read(game.save);
  const fresh = possible.filter(({ id }) => !met.includes(id));
  const chosen = pick(game.save, fresh.length > 0 ? fresh : possible);
  if (!chosen) return;
  latest.write(game.save, [...met, chosen.id].slice(-REMEMBERED));
  encounters.begin(game, { id: chosen.id, cave: cave.id });
}

export function encounterWhileMining(game: Game, haul: Haul): void {
  rollEncounter(game, haul.site, surprisePercent(haul, PERCENT_A_STROKE));
}

export function waitingEncounter(game: Game): { encounter: Encounter; cave: Place } | undefined {
  const state = encounters.waiting(game);
  const encounter = state && game.world.encounters.get(state.id);
  const cave = state && game.world.places.get(state.cave);
  return encounter && cave && { encounter, cave };
}

function undergo(game: Game, cave: Place, { text, items, energy, explores }: ChoiceResult): void {
  record(game, "encountered", { text });
  const change = changeEnergy(game.save, energy);
  if (change !== 0) record(game, change > 0 ? "encounterRested" : "encounterHurt", { energy: Math.abs(change) });
  giveWindfall(game, items);
  if (explores > 0) explore(game, cave, explores);
}

export function requireEncounter(game: Game): { encounter: Encounter; cave: Place } {
  return waitingEncounter(game) ?? refuse("stale");
}

export function chooseInEncounter(game: Game, step: number | undefined, index: number): void {
  encounters.require(game, step);
  const { encounter, cave } = requireEncounter(game);
  const { odds, won, lost } = encounter.choices[index] ?? refuse("stale");
  takeTurnAt(game, cave);
  encounters.end(game);
  const outcome = chance(game.save, odds) ? won : lost;
  if (outcome) undergo(game, cave, outcome);
  else record(game, "encounterFailed");
}
