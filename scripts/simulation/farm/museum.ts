// Filling the museum.
import { hourOf } from "../../../src/services/kernel/clock.ts";
import { museumLacks, piecesOf } from "../../../src/services/museum/collection.ts";
import { dig, mound } from "../../../src/services/museum/digging.ts";
import { donate } from "../../../src/services/museum/donations.ts";
import { isSolved, notesHeld, search } from "../../../src/services/museum/notes.ts";
import { secure } from "./errands.ts";
import type { Farmhand } from "./farmhand.ts";

/** Sets every missing piece aside, and goes after one of them a day. */
export function seekPieces(hand: Farmhand): void {
  const missing = piecesOf(hand.game).filter((piece) => museumLacks(hand.game, piece));
  const findable = missing.filter(({ wing }) => wing !== "history" && wing !== "secrets");
  const sought = findable[hand.game.save.day % findable.length];
  for (const piece of missing) {
    if (piece === sought) secure(hand, { [piece.id]: 1 });
    else hand.keep(piece.id, 1);
  }
}

/** The last habit of a day, since a riddle may mean waiting until night. */
export function tendMuseum(hand: Farmhand): void {
  if (mound.waiting(hand.game)) hand.tap((game) => dig(game, mound.step(game)));
  const note = notesHeld(hand.game).find(
    (each) => !isSolved(hand.game, each) && hourOf(hand.game.save) < each.hours[0],
  );
  if (note) hand.tap((game) => search(game, note, game.world.sites.require(note.site), note.hours[0]));
  hand.tap(donate);
}
