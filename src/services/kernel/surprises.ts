// What turns up during the day's work, such as a bite or a vein. It blocks nothing, and waits until the player sleeps.
import { z } from "zod";
import type { Game } from "./game.ts";
import { definePart, type Frozen } from "./parts.ts";
import { chance } from "./random.ts";
import { refuse, requireCurrent } from "./refusal.ts";

/** Of each kind, so that a long day of one kind of work brings no more than a short one. */
const MOST_A_DAY = 2;

export interface Surprise<State> {
  /** The one that waits today, if any. */
  waiting(game: Game): Frozen<State> | undefined;
  /** Rolls for one, unless one is waiting or the day has had its share. */
  turnsUp(game: Game, percent: number): boolean;
  begin(game: Game, state: Frozen<State>): void;
  /** For a button to carry, so that it acts once. It goes up with every change, and never starts over. */
  step(game: Game): number;
  /** The one that a button was made for. */
  require(game: Game, step: number | undefined): Frozen<State>;
  update(game: Game, state: Frozen<State>): void;
  end(game: Game): void;
}

/** Declares a kind of surprise. Its name is stored, as a part's is. */
export function defineSurprise<State>(name: string, schema: z.ZodType<State>): Surprise<State> {
  const stored = z.object({ day: z.int(), begun: z.int(), step: z.int(), state: schema.nullable() });
  const part = definePart(name, stored, { day: 0, begun: 0, step: 0, state: null }, "ignore");

  function begunToday({ save }: Game): number {
    const { day, begun } = part.read(save);
    return day === save.day ? begun : 0;
  }

  function waiting({ save }: Game): Frozen<State> | undefined {
    const { day, state } = part.read(save);
    return day === save.day && state !== null ? (state as Frozen<State>) : undefined;
  }

  function step({ save }: Game): number {
    return part.read(save).step;
  }

  function write(game: Game, state: Frozen<State> | null, begun = begunToday(game)): void {
    part.write(game.save, { day: game.save.day, begun, step: step(game) + 1, state: state as Frozen<State | null> });
  }

  return {
    waiting,
    step,
    turnsUp: (game, percent) =>
      waiting(game) === undefined && begunToday(game) < MOST_A_DAY && chance(game.save, percent),
    begin: (game, state) => write(game, state, begunToday(game) + 1),
    require(game, stamp) {
      requireCurrent(stamp, step(game));
      return waiting(game) ?? refuse("stale");
    },
    update: (game, state) => write(game, state),
    end: (game) => write(game, null),
  };
}
