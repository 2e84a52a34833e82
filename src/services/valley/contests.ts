// What there is to do at a festival. Each contest is worked out afresh from its dice and the moves made so far.
import type { Item } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { heldItems } from "../kernel/inventory.ts";
import { between, type Dice } from "../kernel/random.ts";
import { levelIn } from "../kernel/skills.ts";

export type Moves = readonly number[];

interface ContestProgress {
  /** The moves that may come next. */
  readonly choices: Moves;
  /** Only once it is over. */
  readonly score?: number | undefined;
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export const HUNT = { columns: 5, rows: 3, digs: 3 };

export interface Hunt extends ContestProgress {
  readonly contest: "hunt";
  /** The bed that hides the prize. */
  readonly prize: number;
  /** By bed that was dug: its steps from the prize. */
  readonly distances: ReadonlyMap<number, number>;
}

/** Find one bed in a grid, told after each dig how many steps away it is. */
function hunt(_game: Game, dice: Dice, moves: Moves): Hunt {
  const { columns, rows, digs } = HUNT;
  const column = between(dice, 0, columns - 1);
  const row = between(dice, 0, rows - 1);
  const stepsFrom = (bed: number): number =>
    Math.abs((bed % columns) - column) + Math.abs(Math.floor(bed / columns) - row);
  const nearest = Math.min(...moves.map(stepsFrom));
  return {
    contest: "hunt",
    prize: row * columns + column,
    distances: new Map(moves.map((bed) => [bed, stepsFrom(bed)])),
    choices: upTo(columns * rows).filter((bed) => !moves.includes(bed)),
    score: nearest === 0 || moves.length >= digs ? Math.max(1, 3 - nearest) : undefined,
  };
}

export const DERBY = { casts: 5, cast: 0, keep: 1, lightest: 200, heaviest: 5000, gramsPerLevel: 100 };

export interface Derby extends ContestProgress {
  readonly contest: "derby";
  readonly castsLeft: number;
  /** The fish in hand, in grams. */
  readonly weight: number | undefined;
}

/** Keep the fish in hand, or let it go for good and cast again. */
function derby(game: Game, dice: Dice, moves: Moves): Derby {
  const casts = moves.filter((move) => move === DERBY.cast).length;
  const knack = levelIn(game, "pesca") * DERBY.gramsPerLevel;
  const weight = upTo(casts)
    .map(() => between(dice, DERBY.lightest, DERBY.heaviest) + knack)
    .at(-1);
  return {
    contest: "derby",
    castsLeft: DERBY.casts - casts,
    weight,
    choices: casts === 0 ? [DERBY.cast] : [DERBY.cast, DERBY.keep],
    score: moves.includes(DERBY.keep) || casts === DERBY.casts ? weight : undefined,
  };
}

const FAIR_KINDS = ["crop", "forage", "fish", "ore", "animal", "artisan", "food"] as const;

export interface Fair extends ContestProgress {
  readonly contest: "fair";
  readonly stall: readonly Item[];
  readonly worth: number;
}

/** Show the dearest thing of each kind in the bag. The judges only look. */
function fair(game: Game, _dice: Dice, moves: Moves): Fair {
  const dearestFirst = heldItems(game).sort((a, b) => (b.price ?? 0) - (a.price ?? 0));
  const stall = FAIR_KINDS.flatMap((kind) => dearestFirst.find((item) => item.kind === kind) ?? []);
  const worth = stall.reduce((total, { price = 0 }) => total + price, 0);
  return { contest: "fair", stall, worth, choices: [0], score: moves.length > 0 ? worth : undefined };
}

/** A move below `steps` is a step; `ready` hides the call and starts a round. */
export const DANCE = { steps: 4, ready: 4, rounds: [3, 5, 7] };

export interface Dance extends ContestProgress {
  readonly contest: "dance";
  /** Counted from 0. */
  readonly round: number;
  readonly call: Moves;
  /** Undefined while the call is still on show. */
  readonly danced: Moves | undefined;
}

/** Repeat ever longer calls from memory. One wrong step ends the dance. */
function dance(_game: Game, dice: Dice, moves: Moves): Dance {
  let made = moves;
  for (let round = 0; ; round++) {
    const call = upTo(DANCE.rounds[round] ?? 0).map(() => between(dice, 0, DANCE.steps - 1));
    const danced = made.length > 0 ? made.slice(1, call.length + 1) : undefined;
    const isOver = call.length === 0 || danced?.some((step, index) => step !== call[index]);
    if (isOver || danced?.length !== call.length) {
      const choices = danced ? upTo(DANCE.steps) : [DANCE.ready];
      return { contest: "dance", round, call, danced, choices, score: isOver ? round : undefined };
    }
    made = made.slice(call.length + 1);
  }
}

export type ContestState = Hunt | Derby | Fair | Dance;

export const CONTEST_RULES = { hunt, derby, fair, dance };
