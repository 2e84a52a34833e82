// Taking up what a cave turns up: veins, and the geodes in them.
import type { Bag } from "../../../src/content/schema/fields.ts";
import { geodesHeld, MOST_AT_ONCE, openGeodes } from "../../../src/services/cave/geodes.ts";
import { digVein, keepVein, veins, waitingVein } from "../../../src/services/cave/veins.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import type { Farmhand } from "./farmhand.ts";
import { worthOf } from "./provisions.ts";

function worthOfBag(game: Game, bag: Bag): number {
  return Object.entries(bag).reduce((gold, [id, count]) => gold + count * worthOf(game, id), 0);
}

/** Digs on for as long as the next layer is worth its risk. */
export function workVein(hand: Farmhand): void {
  for (let vein = waitingVein(hand.game); vein; vein = waitingVein(hand.game)) {
    const { next, pile } = vein;
    const pays =
      next && (100 - next.risk) * worthOfBag(hand.game, next.items) > next.risk * worthOfBag(hand.game, pile);
    if (!hand.tap((game) => (pays ? digVein : keepVein)(game, veins.step(game)))) return;
  }
}

export function openSpareGeodes(hand: Farmhand): void {
  for (const geode of geodesHeld(hand.game)) {
    const count = Math.min(hand.spare(geode.id), MOST_AT_ONCE);
    if (count > 0) hand.tap((game) => openGeodes(game, geode, count));
  }
}
