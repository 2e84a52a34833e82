// Who may deal with whom.

import { barred } from "../account/admission.ts";
import { activeCampaign } from "../kernel/challenge.ts";
import { activeGame, type Game, type Session } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { NO_SERVER, type PlayerKey } from "../kernel/save.ts";
import type { Switch } from "../kernel/server.ts";
import { isOn } from "../kernel/switches.ts";
import { marketWorlds } from "./one-market.ts";

export function isInServer({ account }: Session): boolean {
  return account.guildId !== NO_SERVER;
}

export function requireServer(session: Session): void {
  if (!isInServer(session)) refuse("serverOnly");
}

/** For a feature that needs other players, and so is no part of playing alone. */
export function isOnInServer(session: Session, feature: Switch): boolean {
  return isInServer(session) && isOn(session, feature);
}

export function isTradingOpen(session: Session): boolean {
  return isInServer(session) && session.server.settings.trading;
}

export function requireTrading(session: Session): void {
  requireServer(session);
  if (!isTradingOpen(session)) refuse("tradingOff");
}

/** Campaigns belong to a user, so this also keeps a user's own campaigns apart. */
export function requireSomebodyElse(player: PlayerKey, userId: string): void {
  if (player.userId === userId) refuse("withYourself");
}

/** The campaign that another player is playing, or has left for a run. A barred player looks like one with none. */
export function requireNeighbour(theirs: Session): Game {
  requireServer(theirs);
  return (barred.read(theirs.account) ? undefined : activeCampaign(theirs)) ?? refuse("noNeighbour");
}

export function requirePartners(mine: Game, theirs: Game): void {
  requireTrading(mine);
  requireSomebodyElse(mine.account, theirs.account.userId);
  if (!marketWorlds(mine).includes(theirs.save.world)) {
    refuse("otherWorld", { name: theirs.save.name, world: theirs.world });
  }
}

export function canTradeWith(session: Session, theirs: Game): boolean {
  const isSomebodyElse = session.account.userId !== theirs.account.userId;
  const mine = activeGame(session);
  return isTradingOpen(session) && isSomebodyElse && !!mine && marketWorlds(mine).includes(theirs.save.world);
}

/** A new farmer has enough to learn, so the panel brings these in a few at a time. The first harvest is on day 5. */
const FIRST_DAY_ON_THE_PANEL = {
  gifts: 2,
  mail: 4,
  visitors: 4,
  neighbours: 6,
  profile: 8,
  sideGames: 8,
  workPartyInvitation: 8,
  challenge: 10,
};

export function isReadyFor({ save }: Game, feature: keyof typeof FIRST_DAY_ON_THE_PANEL): boolean {
  return save.day >= FIRST_DAY_ON_THE_PANEL[feature];
}

export function hasSettledIn(game: Game): boolean {
  return isInServer(game) && isReadyFor(game, "neighbours");
}
