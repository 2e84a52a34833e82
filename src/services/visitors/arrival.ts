// Play brings a visitor, and never a timer: a server where nobody plays hears nothing.

import { type Figure, visitorFigures } from "../../content/visitors.ts";
import { isChallenge } from "../kernel/challenge.ts";
import { type Game, HOUR_MS, record } from "../kernel/game.ts";
import { askForPost, keepPost, workingSquare } from "../kernel/posts.ts";
import { type Stay, VISITOR_KEY } from "../kernel/stay.ts";
import { isOnInServer, isReadyFor } from "../together/company.ts";
import { turnout } from "./stays.ts";

/** It does not divide a day, so in a server that never sleeps the stays move through the time zones. */
const VISITOR_GAP_MS = 10 * HOUR_MS;
/** After one whom nobody answered, so that a server that does not care for them hears less of them. */
const IGNORED_GAP_MS = 3 * VISITOR_GAP_MS;
/** One comes to whoever has worked down to this. */
const HALF_A_DAYS_ENERGY = 50;
const STAYS_REMEMBERED = 5;
/** Of the best recent turnout, so that the last stage is within reach of the usual crowd. */
const CROWD_SHARE = 0.75;

/** Three friends are seldom all there on one day, and should still see how a tale ends. */
const SMALLEST_CROWD = 2;

function isTimeForAnother(last: Stay | undefined, now: number): boolean {
  return !last || now >= last.at + (turnout(last) > 0 ? VISITOR_GAP_MS : IGNORED_GAP_MS);
}

function nextTurn(last: Stay | undefined): { figure: Figure; round: number } {
  const { all } = visitorFigures();
  const next = all.findIndex(({ id }) => id === last?.figure) + 1;
  return { figure: all[next % all.length] as Figure, round: (last?.round ?? 0) + Math.floor(next / all.length) };
}

function crowdAfter(stays: readonly Stay[]): number {
  const best = Math.max(0, ...stays.slice(0, STAYS_REMEMBERED).map(turnout));
  return Math.max(SMALLEST_CROWD, Math.round(best * CROWD_SHARE));
}

/** After a stretch of work. It rolls no dice, so a seed replays a game whoever else is playing. */
export function attractVisitor(game: Game): void {
  const { save, server, now } = game;
  const { stays } = server;
  if (!stays || !isTimeForAnother(stays[0], now)) return;
  if (save.energy > HALF_A_DAYS_ENERGY || isChallenge(save)) return;
  if (!isOnInServer(game, "visitors") || !isReadyFor(game, "visitors")) return;
  const { figure, round } = nextTurn(stays[0]);
  // Players who work at the same moment ask under the same key, and so bring one visitor.
  const key = `${VISITOR_KEY}${Math.floor(now / VISITOR_GAP_MS)}`;
  const store = workingSquare(server.settings) ? askForPost : keepPost;
  store(game, { kind: "visitors", key, data: { figure: figure.id, round, crowd: crowdAfter(stays) } });
  record(game, "visitorCame", { figure });
}
