// One interaction, as the game reads it, whichever kind it was.
import type { Language } from "../content/language.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import type { ButtonOwner } from "./action.ts";
import type { RawArgs } from "./options.ts";

export interface Invocation {
  readonly command: string;
  readonly args: RawArgs;
  /** Whose button it was; undefined if it was typed. */
  readonly holder?: ButtonOwner;
  readonly walk?: boolean;
  readonly drawnAt?: string | undefined;
  /** For autocomplete, the option being typed. */
  readonly focused?: string | undefined;
  readonly resolved?: Resolved | undefined;
}

export interface Request {
  readonly id: string;
  readonly token: string;
  readonly applicationId: string;
  readonly invocation: Invocation;
  readonly player: PlayerKey;
  readonly displayName: string;
  /** Of their Discord client; a preference may override it. */
  readonly language: Language;
  readonly isAdmin: boolean;
  /** The channel, and whatever holds it: a thread's channel, and the category. */
  readonly channelIds: readonly string[];
  /** The message that was clicked on, if any. */
  readonly clicked: "private" | "public" | undefined;
  /** Whether that message is a public reply to somebody's command, rather than a post of the bot's own. */
  readonly clickedReply?: boolean;
  /** For a pick from a menu, that message's rows as Discord sent them. */
  readonly pickedIn?: readonly object[] | undefined;
}

/** A file that a user attached. */
export interface Upload {
  readonly url: string;
  readonly size: number;
  readonly filename: string;
}

/** By id, the users and files that options name. */
export interface Resolved {
  readonly users?: Readonly<Record<string, { readonly bot?: boolean }>>;
  readonly attachments?: Readonly<Record<string, Upload>>;
}
