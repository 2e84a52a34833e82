import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Invocation } from "../invocations.ts";
import type { Deed, Locale, Outcome, PageUser, Place, Setting } from "../web/protocol.ts";
import type { Words } from "./words.ts";

/** Who is looking at the page, where, and what they can do. */
export interface Session {
  readonly setting: Setting;
  readonly user: PageUser;
  readonly place: Place;
  readonly locale: Locale;
  readonly words: Words;
  readonly invocations: readonly Invocation[];
  act(deed: Deed): Promise<Outcome>;
  /** Runs a command that has no options; puts any other in the composer. */
  begin(invocation: Invocation): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("There is no session above this component.");
  return session;
}
