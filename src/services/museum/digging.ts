// Gathering turns up mounds, which hold artefacts, notes or something ordinary.
import { z } from "zod";
import type { Condition } from "../../content/schema/fields.ts";
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import type { Item } from "../../content/world.ts";
import { type Haul, surprisePercent } from "../finds/haul.ts";
import { meets } from "../kernel/conditions.ts";
import { hasFound } from "../kernel/found.ts";
import { type Game, record } from "../kernel/game.ts";
import { countOf, exchange } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { chance, pickWeighted } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { defineSurprise } from "../kernel/surprises.ts";
import { takeTurnAt } from "../kernel/travel.ts";
import { regionOf } from "../kernel/whereabouts.ts";
import { museumLacks } from "./collection.ts";
import { hasNote, keepNote, type Note, notesOf } from "./notes.ts";

/** Low, because most mounds are the guaranteed ones that hold something new. */
const MOUND_PERCENT_A_STROKE = 2;
/** The chance that a mound holds something new ahead of its day. */
const EARLY_PERCENT = 10;
/** A new find comes early only while more than this many are left, so that good luck cannot use them all up. */
const KEPT_FOR_THEIR_DAY = 7;
/** What the season will take away comes first, and an artefact that was found and given away comes last. */
const WEIGHTS = { seasonal: 30, unseen: 5, lost: 1 };

export type Buried = { readonly item: Item } | { readonly note: Note };
type Weighted = readonly [Buried, number];

export const mound = defineSurprise("mound", z.object({ region: z.string() }));

/** The day on which something new was last dug up, or 0. */
const lastNovelty = definePart("lastNovelty", z.int(), 0, "ignore");

function isNoveltyDue({ save, world }: Game): boolean {
  const { firstSeason, later } = world.digging.newEvery;
  const last = lastNovelty.read(save);
  return save.day - last >= (last < DAYS_PER_SEASON ? firstSeason : later);
}

function novelties(game: Game): Weighted[] {
  const { items, digging } = game.world;
  const weightOf = ({ seasons }: Condition): number => (seasons ? WEIGHTS.seasonal : WEIGHTS.unseen);
  const artefacts = items.entriesOf(digging.artefacts).flatMap(([item, { when }]): Weighted[] => {
    if (!meets(game, when)) return [];
    if (!hasFound(game, item.id)) return [[{ item }, weightOf(when)]];
    return countOf(game, item.id) === 0 && museumLacks(game, item) ? [[{ item }, WEIGHTS.lost]] : [];
  });
  const notes = notesOf(game).filter((note) => !hasNote(game, note) && meets(game, note.when));
  return [...artefacts, ...notes.map((note): Weighted => [{ note }, weightOf(note.when)])];
}

function ordinaryFinds({ world }: Game): Weighted[] {
  return world.items.entriesOf(world.digging.ordinary).map(([item, weight]) => [{ item }, weight]);
}

/** Any work brings a mound once something new is due, so that a fisher or a miner meets the museum too. */
export function turnUpDueMound(game: Game): void {
  if (mound.waiting(game) || !isNoveltyDue(game) || novelties(game).length === 0) return;
  if (mound.turnsUp(game, 100)) mound.begin(game, { region: regionOf(game).id });
}

export function turnUpMound(game: Game, haul: Haul): void {
  turnUpDueMound(game);
  if (mound.turnsUp(game, surprisePercent(haul, MOUND_PERCENT_A_STROKE)) && ordinaryFinds(game).length > 0) {
    mound.begin(game, { region: regionOf(game).id });
  }
}

/** It takes no energy, so that a mound which turned up on the day's last stroke can still be dug. */
export function dig(game: Game, step: number | undefined): Buried {
  const { save, world } = game;
  const { region } = mound.require(game, step);
  takeTurnAt(game, world.regions.get(region) ?? regionOf(game));
  mound.end(game);

  const left = novelties(game);
  const isNew = isNoveltyDue(game) || (chance(save, EARLY_PERCENT) && left.length > KEPT_FOR_THEIR_DAY);
  const novelty = isNew ? pickWeighted(save, left) : undefined;
  const buried = novelty ?? pickWeighted(save, ordinaryFinds(game)) ?? refuse("stale");
  if (novelty) lastNovelty.write(save, save.day);
  if ("note" in buried) {
    keepNote(game, buried.note);
    record(game, "dugUpNote");
  } else {
    exchange(game, { get: { items: { [buried.item.id]: 1 } } });
    record(game, "dugUp", { item: buried.item });
  }
  return buried;
}
