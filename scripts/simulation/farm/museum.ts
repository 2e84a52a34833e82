// Filling the museum.
import { hourOf } from "../../../src/services/kernel/clock.ts";
import { museumLacks, piecesOf } from "../../../src/services/museum/collection.ts";
import { donate, planDonation } from "../../../src/services/museum/donations.ts";
import { daysUntilHelp, isSolved, notesHeld, search } from "../../../src/services/museum/notes.ts";
import { secure } from "./errands.ts";
import type { Farmhand } from "./farmhand.ts";
import { practise } from "./labour.ts";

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

/** One stroke of gathering is enough to turn up a mound that is due. */
export function lookForMounds(hand: Farmhand): void {
  practise(hand, "coleta", 1);
}

export function donatePieces(hand: Farmhand): void {
  if (planDonation(hand.game).given.length > 0) hand.tap(donate);
}

/** Only once the note has given its answer away. It is a day's last habit, since it may mean waiting until night. */
export function solveRiddle(hand: Farmhand): void {
  const { game } = hand;
  const note = notesHeld(game).find(
    (each) => !isSolved(game, each) && daysUntilHelp(game, each).hour === 0 && hourOf(game.save) < each.hours[0],
  );
  if (note) hand.tap((draft) => search(draft, note, game.world.sites.require(note.site), note.hours[0]));
}
