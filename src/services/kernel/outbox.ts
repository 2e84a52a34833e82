// What a rule leaves on its draft for the square. It is written in the rule's own commit, and acted on after it.
import type { Language } from "../../content/language.ts";

/** Each is also the switch that turns it off. */
export type PostKind = "feats" | "visitors" | "workParty" | "challenge";

export interface NewPost {
  readonly kind: PostKind;
  /** A second post with the same key in a server is ignored. It holds no user's id. */
  readonly key: string;
  /** Stored as JSON. It holds no name and no user's id, since it outlasts an erasure. */
  readonly data: unknown;
  /** Whom it is about. */
  readonly userId?: string | undefined;
}

export type Outgoing =
  | (NewPost & {
      readonly does: "send" | "keep";
      readonly at: number;
      readonly language?: Language | undefined;
    })
  | { readonly does: "answer"; readonly key: string; readonly at: number; readonly choice: number }
  | { readonly does: "redraw"; readonly key: string }
  | { readonly does: "withdraw" };
