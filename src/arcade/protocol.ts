// What the page and the server say to each other. A request carries the link's token as its bearer token.
import type { Mode } from "../services/arcade/simulation.ts";

export type PageMode = Exclude<Mode, "stepped">;

export interface Submission {
  readonly mode: PageMode;
  readonly log: string;
}

/** By path: what a POST to it is answered with. */
export interface Answers {
  open: { readonly seed: number };
  score: { readonly score: number };
}

export interface Refused {
  /** In the player's language. */
  readonly message: string;
}
