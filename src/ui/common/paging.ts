import { type Param, phrase } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import type { Action, CommandWith } from "../action.ts";
import { type Button, compact, type Screen } from "../screen.ts";
import { button, homeRow } from "./buttons.ts";

export interface Page<T> {
  readonly shown: readonly T[];
  /** Counted from 0, and within range whatever was asked for. */
  readonly number: number;
  /** To the pages before and after. They set the action's `pagina`, and go round so that neither ever moves. */
  readonly buttons: readonly Button[];
}

export function pageOf<T>(
  all: readonly T[],
  size: number,
  wanted: number | undefined,
  reopen: Action<CommandWith<"pagina">>,
): Page<T> {
  const count = Math.max(1, Math.ceil(all.length / size));
  const number = Math.min(wanted ?? 0, count - 1);
  const turn = (step: number): Button => {
    const pagina = (number + step + count) % count;
    const label = step < 0 ? phrase("button.previous") : phrase("button.page", { page: number + 1, pages: count });
    return button(step < 0 ? "◀️" : "▶️", label, { ...reopen, args: { ...reopen.args, pagina } });
  };
  const buttons = compact([count > 2 && turn(-1), count > 1 && turn(1)]);
  return { shown: all.slice(number * size, (number + 1) * size), number, buttons };
}

const LINES_A_PAGE = 8;

/** The whole of a list that its parent screen has room only to begin. */
export function listScreen(
  game: Game,
  list: { title: Param; lines: readonly Param[]; reopen: Action<CommandWith<"pagina">>; page: number; parent: Action },
): Screen {
  const { shown, buttons } = pageOf(list.lines, LINES_A_PAGE, list.page, list.reopen);
  return { title: list.title, lines: shown, rows: [buttons, homeRow(game, list.parent)] };
}
