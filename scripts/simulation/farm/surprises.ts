// Taking up what work turns up: bites, mounds, veins, encounters and geodes.

import type { Bag } from "../../../src/content/schema/fields.ts";
import { ANGLER_MOVES, type AnglerMove } from "../../../src/content/schema/fishing.ts";
import type { Encounter } from "../../../src/content/world.ts";
import { chooseInEncounter, encounters, waitingEncounter } from "../../../src/services/cave/encounters.ts";
import { geodesHeld, MOST_AT_ONCE, openGeodes } from "../../../src/services/cave/geodes.ts";
import { digVein, keepVein, veinSurprise, waitingVein } from "../../../src/services/cave/veins.ts";
import { type Duel, duelOf, duelStep, playFish } from "../../../src/services/fishing/duel.ts";
import { hasLearned } from "../../../src/services/fishing/habits.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { between, derivedDice, pick } from "../../../src/services/kernel/random.ts";
import { dig, mound } from "../../../src/services/museum/digging.ts";
import type { Farmhand } from "./farmhand.ts";
import { worthOf } from "./provisions.ts";

function worthOfBag(game: Game, bag: Bag): number {
  return Object.entries(bag).reduce((gold, [id, count]) => gold + count * worthOf(game, id), 0);
}

/** Digs on for as long as the next layer is worth its risk. */
function workVein(hand: Farmhand): void {
  for (let vein = waitingVein(hand.game); vein; vein = waitingVein(hand.game)) {
    const { next, pile } = vein;
    const pays =
      next && (100 - next.risk) * worthOfBag(hand.game, next.items) > next.risk * worthOfBag(hand.game, pile);
    if (!hand.tap((game) => (pays ? digVein : keepVein)(game, veinSurprise.step(game)))) return;
  }
}

export function guessMove(game: Game): AnglerMove {
  return pick(derivedDice(game.save.seed, `guess ${duelStep(game)}`, game.save.day), ANGLER_MOVES) ?? "puxar";
}

/** A plain clue tells its answer. A habit has to be guessed at the first time. */
export function readClue(game: Game, { fish, clue }: Duel): AnglerMove {
  return !clue.sign || hasLearned(game, fish, clue.sign) ? clue.answer : guessMove(game);
}

function playDuel(hand: Farmhand, { isLegend }: Duel): void {
  for (let duel = duelOf(hand.game); duel?.isLegend === isLegend; duel = duelOf(hand.game)) {
    const move = readClue(hand.game, duel);
    if (!hand.tap((game) => playFish(game, move))) return;
  }
}

/** What a choice brings is not shown, so the player picks any. */
function meetEncounter(hand: Farmhand, { id, choices }: Encounter): void {
  const { game } = hand;
  const step = encounters.step(game);
  const index = between(derivedDice(game.save.seed, "encounter", step), 0, choices.length - 1);
  if (hand.tap((draft) => chooseInEncounter(draft, step, index))) hand.everMet.add(id);
}

/** Takes up whatever waits, so that another of its kind can turn up. */
export function takeSurprises(hand: Farmhand): void {
  if (hand.isLate) return;
  const { game } = hand;
  const [duel, vein, earth, met] = [duelOf(game), waitingVein(game), mound.waiting(game), waitingEncounter(game)];
  hand.surprises += [duel, vein, earth, met].filter(Boolean).length;
  if (duel) playDuel(hand, duel);
  if (vein) workVein(hand);
  if (earth) hand.tap((draft) => dig(draft, mound.step(draft)));
  if (met) meetEncounter(hand, met.encounter);
}

export function openSpareGeodes(hand: Farmhand): void {
  for (const geode of geodesHeld(hand.game)) {
    const count = Math.min(hand.spare(geode.id), MOST_AT_ONCE);
    if (count > 0) hand.tap((game) => openGeodes(game, geode, count));
  }
}
