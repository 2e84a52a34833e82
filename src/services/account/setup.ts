// Choosing a new campaign's name, world and region. The choices so far are kept in an offer, since together they
// would not fit in a button.

import type { Region, World } from "../../content/world.ts";
import type { Game, Session } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireFreeSlot, requireOpen, startCampaign } from "./campaigns.ts";
import { cleanName } from "./names.ts";
import { openOffer, readOffer, takeOffer } from "./offers.ts";

const SETUP = "start";

interface StoredChoices {
  readonly name?: string | undefined;
  readonly world?: string | undefined;
  readonly region?: string | undefined;
}

export interface SetupChoices {
  readonly name: string | undefined;
  readonly world: World | undefined;
  readonly region: Region | undefined;
}

export interface PendingSetup extends SetupChoices {
  readonly offer: number;
}

function resolveChoices({ server }: Session, stored: StoredChoices): SetupChoices {
  const world = server.worlds.get(stored.world ?? "");
  return { name: stored.name, world, region: world?.regions.get(stored.region ?? "") };
}

/** Adds these choices to those of an earlier offer. A first campaign that is typed whole starts at once. */
export function advanceSetup(session: Session, given: SetupChoices, earlierOffer?: number): Game | PendingSetup {
  const { world, region } = given;
  requireFreeSlot(session);
  if (world) requireOpen(session, world);
  const earlier: StoredChoices = earlierOffer === undefined ? {} : JSON.parse(readOffer(session, SETUP, earlierOffer));
  const name = given.name === undefined ? earlier.name : cleanName(given.name);
  const isFirst = session.account.saves.length === 0;
  if (isFirst && name && world && region) return startCampaign(session, { name, world, region });

  const stored = { name, world: world?.id ?? earlier.world, region: region?.id ?? earlier.region };
  return { ...resolveChoices(session, stored), offer: openOffer(session, SETUP, JSON.stringify(stored)) };
}

export function confirmSetup(session: Session, offer: number): Game {
  const { name = "", world, region } = resolveChoices(session, JSON.parse(takeOffer(session, SETUP, offer)));
  if (!world || !region) return refuse("offerClosed");
  return startCampaign(session, { name, world, region });
}
