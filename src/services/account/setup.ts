// Choosing a new campaign's name, world and region. The choices so far are kept in an offer, since together they
// would not fit in a button.

import type { Game, Session } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { type Beginning, firstMorning, requireFreeSlot, requireOpenWorld, startCampaign } from "./campaigns.ts";
import { cleanName } from "./names.ts";
import { openOffer, readOffer, takeOffer } from "./offers.ts";

const SETUP = "start";

/** The world and the region are stored by id. */
type StoredChoices = Partial<Record<keyof Beginning, string>>;

export interface PendingSetup extends Partial<Beginning> {
  readonly offer: number;
  /** The first morning as it would be, once nothing is left to choose. */
  readonly preview: Game | undefined;
}

function isComplete(choices: Partial<Beginning>): choices is Beginning {
  return choices.name !== undefined && choices.world !== undefined && choices.region !== undefined;
}

function resolveChoices({ server }: Session, stored: StoredChoices): Partial<Beginning> {
  const world = server.worlds.get(stored.world ?? "");
  return { name: stored.name, world, region: world?.regions.get(stored.region ?? "") };
}

/** Adds these choices to those of an earlier offer. A first campaign that is typed whole starts at once. */
export function advanceSetup(session: Session, given: Partial<Beginning>, earlierOffer?: number): Game | PendingSetup {
  const { world, region } = given;
  requireFreeSlot(session);
  if (world) requireOpenWorld(session, world);
  const earlier: StoredChoices = earlierOffer === undefined ? {} : JSON.parse(readOffer(session, SETUP, earlierOffer));
  const name = given.name === undefined ? earlier.name : cleanName(given.name);
  const isFirst = session.account.saves.length === 0;
  if (isFirst && name && world && region) return startCampaign(session, { name, world, region });

  const stored = { name, world: world?.id ?? earlier.world, region: region?.id ?? earlier.region };
  const choices = resolveChoices(session, stored);
  const preview = isComplete(choices) ? firstMorning(session, choices) : undefined;
  return { ...choices, preview, offer: openOffer(session, SETUP, JSON.stringify(stored)) };
}

export function confirmSetup(session: Session, offer: number): Game {
  const choices = resolveChoices(session, JSON.parse(takeOffer(session, SETUP, offer)));
  return isComplete(choices) ? startCampaign(session, choices) : refuse("offerClosed");
}
