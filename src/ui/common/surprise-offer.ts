import type { Param } from "../../content/phrase.ts";
import type { Button } from "../screen.ts";

/** How a waiting surprise shows: one short line, and the button that takes it up. */
export interface SurpriseOffer {
  readonly line: Param;
  readonly button: Button;
}
