// Something big bites. Three right moves land it and three wrong ones lose it, so a duel is three to five choices.

import { z } from "zod";
import { phrase } from "../../content/phrase.ts";
import { ANGLER_MOVES, type AnglerMove, FISH_SIGNS } from "../../content/schema/fishing.ts";
import { spriteOf } from "../../content/sprites.ts";
import { TOOLS } from "../../content/vocabulary.ts";
import type { Item, Site } from "../../content/world.ts";
import { setLock } from "../bag/locks.ts";
import { achieve } from "../feats/feats.ts";
import { contendForRecord } from "../feats/records.ts";
import { type Haul, surprisePercent } from "../finds/haul.ts";
import { type Game, record } from "../kernel/game.ts";
import { receive, requireRoom, requireTool, stack } from "../kernel/inventory.ts";
import { between, chance, pick } from "../kernel/random.ts";
import { refuse, requireCurrent } from "../kernel/refusal.ts";
import { defineSurprise } from "../kernel/surprises.ts";
import { requireAt, requireNoFight } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { habitsOf, hasLearned, learn } from "./habits.ts";
import { isAbout, legendsOf } from "./legends.ts";
import { boardOfFish, describeWeight, enterWeight, isWhopper, rollWeight } from "./weights.ts";

export const MOVES_TO_END = 3;
/** How many ways the catalogues have of telling each plain clue. */
export const CLUE_WORDINGS = ["a", "b", "c", "d", "e"] as const;

const HABIT_PERCENT = { ordinary: 50, legend: 85 };
/** Whoever follows a rumour to its place and hour should not wait long. */
const LEGEND_PERCENT_A_STROKE = 30;
/** A big one counts as this many fish, less one for each slip. */
const FISH_IN_A_BIG_ONE = 6;

/** A plain clue gives its answer away in its wording. One with a sign has to be learned for each species. */
const clueSchema = z.object({
  answer: z.enum(ANGLER_MOVES),
  sign: z.enum(FISH_SIGNS).optional(),
  wording: z.int().default(0),
});
export type Clue = z.output<typeof clueSchema>;

const stateSchema = z.object({ fish: z.string(), site: z.string(), clue: clueSchema, gains: z.int(), slips: z.int() });

// Legends are a kind of their own, so that a morning's ordinary bites cannot use up the night's legend.
const bites = defineSurprise("bite", stateSchema);
const legendBites = defineSurprise("legendBite", stateSchema);

export interface Duel extends Readonly<Omit<z.output<typeof stateSchema>, "fish" | "site">> {
  readonly fish: Item;
  readonly site: Site;
  readonly isLegend: boolean;
}

export interface DuelRound {
  readonly duel: Duel;
  /** In grams, if this move landed the fish. */
  readonly landed?: number;
  readonly isOver: boolean;
}

const kindOf = (isLegend: boolean): typeof bites => (isLegend ? legendBites : bites);

function waitingDuel(game: Game, isLegend: boolean): Duel | undefined {
  const state = kindOf(isLegend).waiting(game);
  if (!state) return undefined;
  // A pack's update may have taken the fish or its water away.
  const fish = game.world.items.get(state.fish);
  const site = game.world.sites.get(state.site);
  return fish && site && { ...state, fish, site, isLegend };
}

/** What is on the line. A legend comes first. */
export function duelOf(game: Game): Duel | undefined {
  return waitingDuel(game, true) ?? waitingDuel(game, false);
}

export function requireDuel(game: Game): Duel {
  return duelOf(game) ?? refuse("stale");
}

/** For a button to carry, so that it acts once. */
export function duelStep(game: Game): number {
  return bites.step(game) + legendBites.step(game);
}

/** Never the same clue twice running. */
function rollClue({ save }: Game, fish: Item, isLegend: boolean, last?: Clue): Clue {
  const habits = habitsOf(fish).filter(({ sign }) => sign !== last?.sign);
  const habit = chance(save, HABIT_PERCENT[isLegend ? "legend" : "ordinary"]) && pick(save, habits);
  if (habit) return { ...habit, wording: 0 };
  const wording =
    ((last?.wording ?? 0) + between(save, 1, CLUE_WORDINGS.length - (last ? 1 : 0))) % CLUE_WORDINGS.length;
  return { answer: pick(save, ANGLER_MOVES) ?? "puxar", wording };
}

export function hook(game: Game, fish: Item, site: Site, isLegend: boolean): void {
  const clue = rollClue(game, fish, isLegend);
  kindOf(isLegend).begin(game, { fish: fish.id, site: site.id, clue, gains: 0, slips: 0 });
}

export function rollBite(game: Game, haul: Haul): void {
  const { item, site } = haul;
  const legend = legendsOf(game.world).find((each) => each.beach.id === site.id && isAbout(game, each));
  if (legend && legendBites.turnsUp(game, surprisePercent(haul, LEGEND_PERCENT_A_STROKE))) {
    hook(game, legend.fish, site, true);
    return;
  }
  const mayBite = item.kind === "fish" && habitsOf(item).length > 0 && !duelOf(game);
  if (mayBite && bites.turnsUp(game, surprisePercent(haul))) hook(game, item, site, false);
}

function land(game: Game, { fish, isLegend, slips }: Duel): number {
  requireRoom(game, fish.id, 1);
  const grams = isLegend ? rollWeight(game, fish, 0.8, 1.3 - slips / 10) : rollWeight(game, fish, 2, 5 - slips);
  const count = receive(game, fish.id, isLegend ? 1 : FISH_IN_A_BIG_ONE - slips);
  const subject = { name: fish.name, sprite: spriteOf(fish) };
  if (isLegend) achieve(game, { kind: "legend", id: fish.id, ...subject, amount: grams });
  else if (isWhopper(fish, grams)) contendForRecord(game, boardOfFish(fish), grams, { kind: "fishRecord", ...subject });
  const weight = describeWeight(grams);
  const remark = enterWeight(game, fish, grams);
  if (isLegend) {
    // It comes once, so "sell produce" must not take it with the sardines.
    setLock(game, fish, true);
    record(game, "legendLanded", { fish, weight });
  } else {
    record(game, "bigOneLanded", { weight, remark, worth: stack(game, fish.id, count) });
  }
  return grams;
}

/** A game action that costs no energy. Right or wrong, the player learns what a sign meant. */
export function playFish(game: Game, move: AnglerMove, step?: number): DuelRound {
  requireCurrent(step, duelStep(game));
  const before = requireDuel(game);
  const { fish, site, isLegend, clue } = before;
  requireNoFight(game);
  requireAt(game, site);
  requireTool(game, TOOLS.rod);
  takeTurn(game);

  const isRight = move === clue.answer;
  const gains = before.gains + Number(isRight);
  const slips = before.slips + Number(!isRight);
  const duel = { ...before, gains, slips };
  // The catch speaks for the move that landed it.
  if (gains < MOVES_TO_END) game.events.push(phrase(`fishing.${isRight ? "right" : "wrong"}.${clue.answer}`));
  if (clue.sign && !hasLearned(game, fish, clue.sign)) {
    learn(game, fish, clue.sign);
    record(game, "habitLearned", {
      sign: phrase(`fishing.sign.${clue.sign}`),
      move: phrase(`fishing.move.${clue.answer}`),
    });
  }

  if (gains < MOVES_TO_END && slips < MOVES_TO_END) {
    const next = rollClue(game, fish, isLegend, clue);
    kindOf(isLegend).update(game, { fish: fish.id, site: site.id, clue: next, gains, slips });
    return { duel: { ...duel, clue: next }, isOver: false };
  }
  kindOf(isLegend).end(game);
  if (isRight) return { duel, landed: land(game, duel), isOver: true };
  record(game, isLegend ? "legendEscaped" : "bigOneEscaped");
  return { duel, isOver: true };
}
