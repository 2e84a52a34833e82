import { phrase } from "../../content/phrase.ts";
import type { Action } from "../action.ts";
import type { Button } from "../screen.ts";
import { button } from "./buttons.ts";

const USUAL_AMOUNTS = [1, 5, 10];

/** 1, 5, 10 and the most possible, as far as they are possible. */
export function amountButtons(most: number, does: (amount: number) => Action): Button[] {
  return [...USUAL_AMOUNTS.filter((amount) => amount < most), ...(most > 0 ? [most] : [])].map((count) =>
    button(
      undefined,
      phrase(count === most && count > 1 ? "button.most" : "button.times", { count }),
      does(count),
      "primary",
    ),
  );
}
