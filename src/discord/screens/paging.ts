import { phrase } from "../../content/phrase.ts";
import type { Action } from "../action.ts";
import type { Button } from "../screen.ts";
import { button } from "./buttons.ts";

export interface Page<T> {
  readonly shown: readonly T[];
  /** Counted from 0, and within range whatever was asked for. */
  readonly number: number;
  /** To the pages before and after, where there are any. They set the action's `pagina`. */
  readonly buttons: readonly Button[];
}

export function pageOf<T>(all: readonly T[], size: number, wanted: number | undefined, reopen: Action): Page<T> {
  const count = Math.max(1, Math.ceil(all.length / size));
  const number = Math.min(wanted ?? 0, count - 1);
  const turnTo = (emoji: string, pagina: number): Button[] =>
    pagina >= 0 && pagina < count
      ? [
          button(emoji, phrase("button.page", { page: pagina + 1, pages: count }), {
            ...reopen,
            args: { ...reopen.args, pagina },
          }),
        ]
      : [];
  return {
    shown: all.slice(number * size, (number + 1) * size),
    number,
    buttons: [...turnTo("◀️", number - 1), ...turnTo("▶️", number + 1)],
  };
}
