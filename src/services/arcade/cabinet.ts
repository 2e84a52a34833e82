// The arcade as a campaign knows it: the stepped run in hand, the page's runs, high scores and prizes.

import { z } from "zod";
import { phrase } from "../../content/phrase.ts";
import { barred } from "../account/admission.ts";
import { contendForRecord } from "../feats/records.ts";
import { deedsDone } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { notify } from "../kernel/notices.ts";
import { definePart } from "../kernel/parts.ts";
import { between, derivedDice } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { awardTrophy, isOpen, payGold, payRareSeed, playSideGame } from "../side-games.ts";
import { raiseScore } from "../together/scores.ts";
import { endingOf, type Happening, MODES, type Mode, newRun, type Run } from "./simulation.ts";
import { type ArcadeMove, playStep } from "./steps.ts";

const POINTS_PER_GOLD = 20;

const point = z.object({ x: z.int(), y: z.int() });

const runSchema: z.ZodType<Run> = z.object({
  mode: z.enum(MODES),
  tick: z.int(),
  score: z.int(),
  hearts: z.int(),
  player: point,
  safeUntil: z.int(),
  loadedAt: z.int(),
  swarm: z.object({ x: z.int(), heading: z.literal([-1, 1]), lives: z.array(z.int()) }),
  shots: z.array(point),
  enemyShots: z.array(point),
});

const cabinet = definePart(
  "arcade",
  z.object({ pageRuns: z.int(), turn: z.int(), startedAtTurn: z.int(), stepped: runSchema.nullable() }),
  { pageRuns: 0, turn: 0, startedAtTurn: 0, stepped: null },
);

/** The number of the latest run that was opened on the page. */
const openedRun = definePart("arcadeOpened", z.int(), 0);

export function boardOfMode(mode: Mode): string {
  return `arcade:${mode}`;
}

export function hasPlayed({ save }: Game): boolean {
  const { pageRuns, turn } = cabinet.read(save);
  return pageRuns + turn > 0;
}

function settle(game: Game, run: Run): void {
  const best = game.save.scores.get(boardOfMode(run.mode));
  if (best !== undefined && run.score > best) record(game, "arcadeRecord", { best });
  if (endingOf(run) === "won") {
    // A first win is a feat already.
    if (deedsDone(game, "trophy:fliperama") > 0)
      contendForRecord(game, boardOfMode(run.mode), run.score, { kind: "arcadeRecord" });
    awardTrophy(game, "fliperama");
    payRareSeed(game, "fliperama");
  }
  raiseScore(game, boardOfMode(run.mode), run.score);
  if (run.score >= POINTS_PER_GOLD) payGold(game, "fliperama", Math.floor(run.score / POINTS_PER_GOLD));
}

/** Goes up with each press of stepped play, and never starts over: it stamps the buttons. */
export function arcadeTurn({ save }: Game): number {
  return cabinet.read(save).turn;
}

/** A copy of the latest stepped run, which may have ended. */
export function steppedRun({ save }: Game): Run | undefined {
  return (structuredClone(cabinet.read(save).stepped) as Run | null) ?? undefined;
}

export function unfinishedRun(game: Game): Run | undefined {
  const run = steppedRun(game);
  return run && !endingOf(run) ? run : undefined;
}

/** A run that was in hand is dropped, unscored. */
export function startStepped(game: Game): Run {
  playSideGame(game, "fliperama");
  const stepped = newRun("stepped");
  const turn = arcadeTurn(game) + 1;
  cabinet.write(game.save, { ...cabinet.read(game.save), stepped, turn, startedAtTurn: turn });
  return stepped;
}

export function takeStep(game: Game, move: ArcadeMove): { run: Run; happenings: Happening[] } {
  playSideGame(game, "fliperama");
  const run = unfinishedRun(game) ?? refuse("stale");
  const before = cabinet.read(game.save);
  const seed = between(derivedDice(game.save.seed, "arcade", before.startedAtTurn), 0, 2 ** 24 - 1);
  const happenings = playStep(run, seed, move);
  cabinet.write(game.save, { ...before, stepped: run, turn: before.turn + 1 });
  if (endingOf(run)) settle(game, run);
  return { run, happenings };
}

/** A link names the run that it is for. Scoring that run moves the number on, which spends every link to it. */
export function nextPageRun({ save }: Game): number {
  return cabinet.read(save).pageRuns + 1;
}

export function requirePageRun(game: Game, number: number): void {
  if (barred.read(game.account)) refuse("barred");
  if (!isOpen(game, "fliperama")) refuse("sideGameClosed");
  if (number !== nextPageRun(game)) refuse("arcadeLinkUsed");
}

export function openPageRun(game: Game, number: number): void {
  requirePageRun(game, number);
  playSideGame(game, "fliperama");
  openedRun.write(game.save, number);
}

export function wasOpened({ save }: Game, number: number): boolean {
  return openedRun.read(save) === number;
}

/** `run` is the server's own replay. The clock is left alone: the player may be back at work on the farm by now. */
export function scorePageRun(game: Game, number: number, run: Run): void {
  requirePageRun(game, number);
  const ending = endingOf(run) ?? refuse("arcadeBadLog");
  cabinet.write(game.save, { ...cabinet.read(game.save), pageRuns: number });
  const mode = phrase(`arcade.mode.${run.mode}`);
  record(game, "arcadeScored", { ending: phrase(`arcade.page.${ending}`), score: run.score, mode });
  settle(game, run);
  // The result is also pushed, and a push may or may not arrive.
  notify(game.save, { kind: "reminder", news: game.events });
}
