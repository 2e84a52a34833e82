import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Action } from "../action.ts";
import type { Button } from "../screen.ts";
import { button } from "./buttons.ts";

const USUAL_AMOUNTS = [1, 5, 10];

interface AmountOptions {
  readonly amounts?: readonly number[];
  /** Follows the amount on its button. */
  readonly note?: (amount: number) => Param;
}

/** 1, 5, 10 and the most possible, as far as they are possible. */
export function amountButtons(most: number, does: (amount: number) => Action, extras: AmountOptions = {}): Button[] {
  const { amounts = USUAL_AMOUNTS, note } = extras;
  if (most <= 0) return [];
  return [...amounts.filter((amount) => amount < most), most].map((count) => {
    const label = phrase(count === most && count > 1 ? "button.most" : "button.times", { count });
    return button(undefined, note ? md`${label} · ${note(count)}` : label, does(count), "primary");
  });
}
