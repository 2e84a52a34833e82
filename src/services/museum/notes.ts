// Notes, whose riddles lead to a place, an hour and a secret.
import { z } from "zod";
import { perWorld, type Site, type World } from "../../content/world.ts";
import { meets } from "../kernel/conditions.ts";
import { hasFound } from "../kernel/found.ts";
import { type Game, record } from "../kernel/game.ts";
import { exchange } from "../kernel/inventory.ts";
import { definePart, entryIn } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireAt, requireNoFight } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { waitUntil } from "../kernel/waiting.ts";
import { siteOf } from "../kernel/whereabouts.ts";
import { piecesOf } from "./collection.ts";

export type Note = World["notes"]["all"][number];

/** Days after a note is found at which its place, and then its hour, is given away. */
const HELP_AFTER_DAYS = { place: 4, hour: 8 };

const progress = z.object({ day: z.int(), placed: z.boolean(), solved: z.boolean() });
const notes = definePart("notes", z.record(z.string(), progress), {}, "assume");

/** A stored pack may have removed the place or the secret of a note that it never knew of. */
const solvableNotes = perWorld((world) =>
  world.notes.all.filter(({ site, secret }) => world.sites.get(site) && world.items.offers(secret)),
);

export function notesOf({ world }: Game): readonly Note[] {
  return solvableNotes(world);
}

export function hasNote({ save }: Game, note: Note): boolean {
  return entryIn(notes.read(save), note.id) !== undefined;
}

export function isSolved({ save }: Game, note: Note): boolean {
  return entryIn(notes.read(save), note.id)?.solved ?? false;
}

export function notesHeld(game: Game): Note[] {
  return notesOf(game).filter((note) => hasNote(game, note));
}

export function secretsCount(game: Game): { have: number; all: number } {
  const all = notesOf(game);
  return { have: all.filter((note) => isSolved(game, note)).length, all: all.length };
}

export function keepNote({ save }: Game, note: Note): void {
  notes.write(save, { ...notes.read(save), [note.id]: { day: save.day, placed: false, solved: false } });
}

export function requireNote(game: Game, note: Note): z.output<typeof progress> {
  return (notesOf(game).includes(note) && entryIn(notes.read(game.save), note.id)) || refuse("stale");
}

/** In how many days each half of the answer is given away; 0 once it is known. The wait begins when it is found. */
export function daysUntilHelp({ save }: Game, note: Note): { place: number; hour: number } {
  const { day = save.day, placed = false, solved = false } = entryIn(notes.read(save), note.id) ?? {};
  const until = (days: number): number => Math.max(0, day + days - save.day);
  return { place: placed ? 0 : until(HELP_AFTER_DAYS.place), hour: solved ? 0 : until(HELP_AFTER_DAYS.hour) };
}

/** An unsolved note that leads to where the player stands, at this hour. */
export function noteLeadingHere(game: Game): Note | undefined {
  const here = siteOf(game).id;
  return notesOf(game).find(
    (note) => note.site === here && hasNote(game, note) && !isSolved(game, note) && meets(game, { hours: note.hours }),
  );
}

/** Looks for a note's secret at a site: now, or after waiting there until an hour. */
export function search(game: Game, note: Note, site: Site, hour?: number): void {
  const before = requireNote(game, note);
  if (before.solved) refuse("stale");
  requireNoFight(game);
  requireAt(game, site);
  if (hour === undefined) takeTurn(game);
  else waitUntil(game, hour);

  if (site.id !== note.site) {
    record(game, "searchedInVain", { site });
    return;
  }
  const solved = meets(game, { hours: note.hours });
  notes.write(game.save, { ...notes.read(game.save), [note.id]: { ...before, placed: true, solved } });
  if (solved) {
    exchange(game, { get: { items: { [note.secret]: 1 } } });
    record(game, "secretFound", { secret: game.world.items.require(note.secret) });
  } else record(game, "searchedOutOfHours");
}

export function knowsOfMuseum(game: Game): boolean {
  return notesHeld(game).length > 0 || piecesOf(game).some(({ id }) => hasFound(game, id));
}
