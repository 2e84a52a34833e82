import { arenaContent } from "../../content/arena/built-in.ts";
import { cleanName } from "../account/names.ts";
import { type Game, record } from "../game.ts";
import { refuse } from "../refusal.ts";
import { playSideGame } from "../side-games.ts";
import { firstLevel } from "./creature.ts";
import { entrance } from "./map.ts";
import { activeCampaign, arena, type Campaign, endTurn, NO_TALLY, type SavedCampaign } from "./state.ts";

export const MAX_ARENA_CAMPAIGNS = 3;
export const MAX_ARENA_NAME = 20;

/** A name that is left out takes its default. */
export type Choices = Pick<Campaign, "gender" | "difficulty" | "type"> &
  Partial<Pick<Campaign, "trainer" | "creature">>;

export function defaultNames({ gender, type }: Choices): Pick<Campaign, "trainer" | "creature"> {
  const { trainers, creatures } = arenaContent();
  return { trainer: trainers[gender].names[0], creature: creatures[type].nickname };
}

/** Otherwise a spare campaign could take the blow for a hard question. */
function requireFreeToLeave(game: Game): void {
  playSideGame(game, "arena");
  if (activeCampaign(game)?.encounter) refuse("arenaBusy");
}

export function requireRoomForCampaign(game: Game): void {
  requireFreeToLeave(game);
  if (arena.read(game.save).campaigns.length >= MAX_ARENA_CAMPAIGNS) refuse("arenaFull", { max: MAX_ARENA_CAMPAIGNS });
}

export function campaignNumbered({ save }: Game, number: number): SavedCampaign {
  return arena.read(save).campaigns.find((campaign) => campaign.number === number) ?? refuse("stale");
}

export function startArenaCampaign(game: Game, choices: Choices): void {
  requireRoomForCampaign(game);
  const defaults = defaultNames(choices);
  const campaign: Campaign = {
    ...choices,
    number: endTurn(game),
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
    state.campaigns.push(campaign);
    state.active = campaign.number;
  });
  record(game, "arena.started", { trainer: campaign.trainer, creature: campaign.creature });
}

export function loadCampaign(game: Game, number: number): void {
  if (activeCampaign(game)?.number === number) return;
  requireFreeToLeave(game);
  arena.write(game.save, { ...arena.read(game.save), active: campaignNumbered(game, number).number });
  endTurn(game);
}

/** The player's results and ranking stay. */
export function deleteCampaign(game: Game, number: number): void {
  requireFreeToLeave(game);
  record(game, "arena.deleted", { trainer: campaignNumbered(game, number).trainer });
  arena.edit(game.save, (state) => {
    state.campaigns = state.campaigns.filter((campaign) => campaign.number !== number);
    if (state.active === number) state.active = null;
  });
}

export function setMuted(game: Game, muted: boolean): void {
  arena.write(game.save, { ...arena.read(game.save), muted });
}

export function isChampion({ stagesWon }: SavedCampaign): boolean {
  return stagesWon >= arenaContent().stages.length;
}
