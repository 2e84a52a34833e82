import { arenaContent } from "../../content/arena/built-in.ts";
import { cleanName } from "../account/names.ts";
import { type Game, record } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { playSideGame } from "../side-games.ts";
import { firstLevel } from "./creature.ts";
import { entrance } from "./map.ts";
import { activeJourney, arena, endArenaTurn, type Journey, NO_TALLY, type SavedJourney } from "./state.ts";

export const MAX_JOURNEYS = 3;
export const MAX_ARENA_NAME = 20;

/** A name that is left out takes its default. */
export type Choices = Pick<Journey, "gender" | "difficulty" | "type"> & Partial<Pick<Journey, "trainer" | "creature">>;

export function defaultNames({ gender, type }: Choices): Pick<Journey, "trainer" | "creature"> {
  const { trainers, creatures } = arenaContent();
  return { trainer: trainers[gender].names[0], creature: creatures[type].nickname };
}

/** Otherwise a spare journey could take the blow for a hard question. */
function requireFreeToLeave(game: Game): void {
  playSideGame(game, "arena");
  if (activeJourney(game)?.encounter) refuse("arenaBusy");
}

export function requireRoomForJourney(game: Game): void {
  requireFreeToLeave(game);
  if (arena.read(game.save).campaigns.length >= MAX_JOURNEYS) refuse("arenaFull", { max: MAX_JOURNEYS });
}

export function journeyNumbered({ save }: Game, number: number): SavedJourney {
  return arena.read(save).campaigns.find((journey) => journey.number === number) ?? refuse("stale");
}

export function startJourney(game: Game, choices: Choices): void {
  requireRoomForJourney(game);
  const defaults = defaultNames(choices);
  const journey: Journey = {
    ...choices,
    number: endArenaTurn(game),
    trainer: cleanName(choices.trainer?.trim() || defaults.trainer, MAX_ARENA_NAME),
    creature: cleanName(choices.creature?.trim() || defaults.creature, MAX_ARENA_NAME),
    level: firstLevel(choices.type),
    tally: { ...NO_TALLY },
    items: { cheat: 0, jump: 1, tip: 1, twice: 0 },
    at: entrance(),
    emptied: [],
    stagesWon: 0,
    encounter: null,
  };
  arena.edit(game.save, (state) => {
    state.campaigns.push(journey);
    state.active = journey.number;
  });
  record(game, "arena.started", { trainer: journey.trainer, creature: journey.creature });
}

export function loadJourney(game: Game, number: number): void {
  if (activeJourney(game)?.number === number) return;
  requireFreeToLeave(game);
  arena.write(game.save, { ...arena.read(game.save), active: journeyNumbered(game, number).number });
  endArenaTurn(game);
}

/** The player's results and ranking stay. */
export function deleteJourney(game: Game, number: number): void {
  requireFreeToLeave(game);
  record(game, "arena.deleted", { trainer: journeyNumbered(game, number).trainer });
  arena.edit(game.save, (state) => {
    state.campaigns = state.campaigns.filter((journey) => journey.number !== number);
    if (state.active === number) state.active = null;
  });
}

export function setMuted(game: Game, muted: boolean): void {
  arena.write(game.save, { ...arena.read(game.save), muted });
}

export function isChampion({ stagesWon }: SavedJourney): boolean {
  return stagesWon >= arenaContent().stages.length;
}
