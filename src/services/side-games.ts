// What the adventure, the arena and the arcade have in common with the farm.

import { z } from "zod";
import { phrase } from "../content/phrase.ts";
import type { SideGame } from "../content/vocabulary.ts";
import { seedIdOf } from "../content/world.ts";
import { cropsOf } from "./farm/crop-merits.ts";
import { achieve } from "./feats/feats.ts";
import { deliverPrizesOf } from "./home/presents.ts";
import { seasonOf } from "./kernel/calendar.ts";
import { pause } from "./kernel/clock.ts";
import { defineDailyPart } from "./kernel/daily.ts";
import { countDeed, deedsDone } from "./kernel/deeds.ts";
import { type Game, record } from "./kernel/game.ts";
import { receive, receiveGold, stack } from "./kernel/inventory.ts";
import { countIn } from "./kernel/parts.ts";
import { refuse } from "./kernel/refusal.ts";
import { placeOf } from "./kernel/whereabouts.ts";
import { isReadyFor } from "./together/company.ts";

/** The most that each side game pays one user, in one server, on one UTC day. */
export const DAILY_PRIZE_GOLD = 300;

const prizes = defineDailyPart("prizes", z.record(z.string(), z.int()), {});

export function isOpen({ server }: Game, sideGame: SideGame): boolean {
  return !server.settings.closedSideGames.includes(sideGame);
}

/** It is kept from a new farmer until they have played it. */
export function knowsOfSideGame(game: Game, sideGame: SideGame, hasPlayed: (game: Game) => boolean): boolean {
  return isOpen(game, sideGame) && (isReadyFor(game, "sideGames") || hasPlayed(game));
}

export function isAtSideGame(game: Game, sideGame: SideGame): boolean {
  return isOpen(game, sideGame) && placeOf(game)?.game === sideGame;
}

/** Called before each step of a side game. */
export function playSideGame(game: Game, sideGame: SideGame): void {
  if (!isOpen(game, sideGame)) refuse("sideGameClosed");
  pause(game);
}

function allowanceLeft(game: Game, sideGame: SideGame): number {
  return DAILY_PRIZE_GOLD - countIn(prizes.read(game), sideGame);
}

/** Pays up to `worth` out of what is left of today's allowance, and returns how much that was. */
function drawAllowance(game: Game, sideGame: SideGame, worth: number): number {
  const drawn = Math.min(worth, allowanceLeft(game, sideGame));
  if (drawn <= 0) return 0;
  const paid = prizes.read(game);
  prizes.write(game, { ...paid, [sideGame]: countIn(paid, sideGame) + drawn });
  return drawn;
}

export function payGold(game: Game, sideGame: SideGame, gold: number): void {
  const paid = receiveGold(game, drawAllowance(game, sideGame, gold));
  if (paid > 0) record(game, "prize", { prize: phrase("gold", { gold: paid }) });
  else record(game, "prizesSpent");
}

/** The season's dearest seed that today's allowance still covers, and that leaves room in it for gold. */
export function payRareSeed(game: Game, sideGame: SideGame): void {
  const topPrice = Math.min(DAILY_PRIZE_GOLD / 2, allowanceLeft(game, sideGame));
  const [crop] = cropsOf(game.world, seasonOf(game.save.day))
    .filter(({ seedPrice }) => seedPrice <= topPrice)
    .sort((a, b) => b.seedPrice - a.seedPrice);
  if (!crop) return;
  drawAllowance(game, sideGame, crop.seedPrice);
  const seed = seedIdOf(crop.id);
  if (receive(game, seed, 1) > 0) record(game, "prize", { prize: stack(game, seed, 1) });
}

/** An ending is a feat. It also brings a keepsake, once a campaign, in the worlds that have one. */
export function awardTrophy(game: Game, sideGame: SideGame): void {
  achieve(game, { kind: sideGame, id: sideGame });
  const trophy = game.world.items.get(`trofeu-${sideGame}`);
  if (!trophy || deedsDone(game, `trophy:${sideGame}`) > 0) return;
  countDeed(game, `trophy:${sideGame}`);
  receive(game, trophy.id, 1);
  record(game, "prize", { prize: trophy });
  deliverPrizesOf(game, sideGame);
}
