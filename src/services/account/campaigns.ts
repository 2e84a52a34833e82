import { SKILLS } from "../../content/vocabulary.ts";
import type { Region, World } from "../../content/world.ts";
import { isChallenge } from "../kernel/challenge.ts";
import { DAWN, pause } from "../kernel/clock.ts";
import { MAX_ENERGY } from "../kernel/energy.ts";
import { activeGame, type Game, gameOf, record, type Session } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { campaignIn, NOTHING, type Save } from "../kernel/save.ts";
import { openWorlds } from "../kernel/server.ts";
import { beginUnderTodaysPrices } from "../together/old-prices.ts";
import { cleanName } from "./names.ts";
import { openOffer, takeOffer } from "./offers.ts";

export const MAX_CAMPAIGNS = 3;

export interface Beginning {
  readonly name: string;
  readonly world: World;
  readonly region: Region;
}

export function requireFreeSlot({ account }: Session): void {
  if (account.saves.length >= MAX_CAMPAIGNS) refuse("campaignsFull", { max: MAX_CAMPAIGNS });
}

export function requireOpenWorld({ server }: Session, world: World): void {
  if (!openWorlds(server).includes(world)) refuse("worldClosed", { world });
}

export function newSave(session: Session, { name, world, region }: Beginning): Save {
  const { pace } = session.server.settings;
  return {
    ...session.newOrigin(),
    version: 0,
    name: cleanName(name),
    world: world.id,
    region: region.id,
    place: null,
    day: 1,
    minute: DAWN,
    clockAt: null,
    pace,
    speed: session.gameSpeed * pace,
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
  };
}

/** The first morning of a campaign that is not yet part of the account. */
export function firstMorning(session: Session, beginning: Beginning): Game {
  requireOpenWorld(session, beginning.world);
  return gameOf(session, newSave(session, beginning));
}

export function activate(session: Session, save: Save): void {
  const playing = activeGame(session);
  if (playing && playing.save !== save && !isChallenge(playing.save)) pause(playing);
  session.account.activeSaveId = save.id;
}

export function startCampaign(session: Session, beginning: Beginning): Game {
  requireFreeSlot(session);
  const game = firstMorning(session, beginning);
  beginUnderTodaysPrices(game);
  activate(session, game.save);
  session.account.saves = [...session.account.saves, game.save];
  record(game, "started", { name: game.save.name, world: game.world });
  return game;
}

export function requireCampaign({ account }: Session, saveId: number): Save {
  return campaignIn(account, saveId) ?? refuse("campaignGone");
}

export function switchCampaign(session: Session, saveId: number): void {
  const save = requireCampaign(session, saveId);
  activate(session, save);
  record(session, "switched", { name: save.name });
}

export function renameCampaign(session: Session, saveId: number, name: string): void {
  const save = requireCampaign(session, saveId);
  const { challenge } = session.account;
  // A run borrows its campaign's name, and shows it on the challenge's board.
  if (challenge?.name === save.name) challenge.name = cleanName(name);
  save.name = cleanName(name);
  record(session, "renamed", { name: save.name });
}

export function deleteCampaign(session: Session, saveId: number): void {
  const { account } = session;
  const doomed = requireCampaign(session, saveId);
  account.saves = account.saves.filter((save) => save !== doomed);
  if (account.activeSaveId === saveId) account.activeSaveId = account.saves[0]?.id ?? null;
  record(session, "campaignDeleted", { name: doomed.name });
}

/** Returns the offer that `confirmDeletion` takes. */
export function offerDeletion(session: Session, id: number): number {
  requireCampaign(session, id);
  return openOffer(session, `delete:${id}`);
}

export function confirmDeletion(session: Session, id: number, offer: number): void {
  takeOffer(session, `delete:${id}`, offer);
  deleteCampaign(session, id);
}
