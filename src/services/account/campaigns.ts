import { SKILLS } from "../../content/vocabulary.ts";
import type { Region, World } from "../../content/world.ts";
import { DAWN, pause } from "../farm/clock.ts";
import { MAX_ENERGY } from "../farm/energy.ts";
import { activeGame, type Game, gameOf, record, type Visit } from "../game.ts";
import { refuse } from "../refusal.ts";
import { NOTHING, type Save } from "../save.ts";
import { openWorlds } from "../server.ts";
import { cleanName } from "./names.ts";

export const MAX_CAMPAIGNS = 3;

export interface Beginning {
  readonly name: string;
  readonly world: World;
  readonly region: Region;
}

export function requireFreeSlot({ account }: Visit): void {
  if (account.saves.length >= MAX_CAMPAIGNS) refuse("campaignsFull", { max: MAX_CAMPAIGNS });
}

export function requireOpen({ server }: Visit, world: World): void {
  if (!openWorlds(server).includes(world)) refuse("worldClosed", { world });
}

/** The first morning of a campaign that is not yet part of the account. */
export function firstMorning(visit: Visit, { name, world, region }: Beginning): Game {
  requireOpen(visit, world);
  const { pace } = visit.server.settings;
  return gameOf(visit, {
    ...visit.newOrigin(),
    version: 0,
    name: cleanName(name),
    world: world.id,
    region: region.id,
    place: null,
    day: 1,
    minute: DAWN,
    clockAt: null,
    pace,
    speed: visit.gameSpeed * pace,
    energy: MAX_ENERGY,
    gold: world.kit.gold,
    earned: 0,
    recentInteractions: [],
    skills: new Map(SKILLS.map((skill) => [skill, 0])),
    inventory: new Map(Object.entries(world.kit.items)),
    plantings: NOTHING,
    listings: NOTHING,
    scores: NOTHING,
    parts: NOTHING,
  });
}

function activate(visit: Visit, save: Save): void {
  const playing = activeGame(visit);
  if (playing && playing.save !== save) pause(playing);
  visit.account.activeSaveId = save.id;
}

export function startCampaign(visit: Visit, beginning: Beginning): Game {
  requireFreeSlot(visit);
  const game = firstMorning(visit, beginning);
  activate(visit, game.save);
  visit.account.saves = [...visit.account.saves, game.save];
  record(game, "started", { name: game.save.name, world: game.world });
  return game;
}

export function requireCampaign({ account }: Visit, saveId: number): Save {
  return account.saves.find((save) => save.id === saveId) ?? refuse("campaignGone");
}

export function switchCampaign(visit: Visit, saveId: number): void {
  const save = requireCampaign(visit, saveId);
  activate(visit, save);
  record(visit, "switched", { name: save.name });
}

export function renameCampaign(visit: Visit, saveId: number, name: string): void {
  const save = requireCampaign(visit, saveId);
  save.name = cleanName(name);
  record(visit, "renamed", { name: save.name });
}

export function deleteCampaign(visit: Visit, saveId: number): void {
  const { account } = visit;
  const doomed = requireCampaign(visit, saveId);
  account.saves = account.saves.filter((save) => save !== doomed);
  if (account.activeSaveId === saveId) account.activeSaveId = account.saves[0]?.id ?? null;
  record(visit, "campaignDeleted", { name: doomed.name });
}
